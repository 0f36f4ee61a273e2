// Chromium, as a person at e2b-mcp's pages. With E2B_SCREENSHOTS set to a folder, `look` saves the
// page there at both sizes, light and dark.
import assert from "node:assert/strict";
import { chromium } from "playwright-core";

const SIZES = { phone: { width: 360, height: 740 }, desktop: { width: 1000, height: 640 } };

export async function withPage(story) {
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: ["--disable-gpu", "--disable-quic", "--no-proxy-server"],
  });
  try {
    const page = await browser.newPage({ viewport: SIZES.desktop });
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (line) => /Content Security Policy/.test(line.text()) && faults.push(line.text()));
    await story(page).catch(async (error) => {
      console.error(page.url(), await page.innerText("body"));
      throw error;
    });
    assert.deepEqual(faults, []);
  } finally {
    await browser.close();
  }
}

export const press = (within, name) => within.getByRole("button", { name, exact: true }).click();
export const follow = (within, name) => within.getByRole("link", { name, exact: true }).click();
export const see = (within, text) => within.getByText(text).first().waitFor();
export const waitingCard = (page) => page.locator("article:not(.gone)").first();

export async function look(page, name) {
  const folder = process.env.E2B_SCREENSHOTS;
  for (const [size, viewport] of Object.entries(SIZES)) {
    await page.setViewportSize(viewport);
    assert.ok(await page.evaluate("document.documentElement.scrollWidth <= innerWidth"), `${name} is too wide`);
    for (const colorScheme of folder ? ["dark", "light"] : []) {
      await page.emulateMedia({ colorScheme });
      await page.screenshot({ path: `${folder}/${name}-${size}-${colorScheme}.png`, fullPage: true });
    }
  }
}
