// One user, whose client starts the server and dismisses its questions, as a headless one does.
// Usage: node pages_alone.mjs PROGRAM
import assert from "node:assert/strict";
import { once } from "node:events";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { follow, look, press, see, waitingCard, withPage } from "./browser.mjs";
import { connect } from "./connect.mjs";

const args = ["--approvals", "web", "--mode", "strict", "--allow", "create_sandbox,write_file"];
const env = { ...process.env, BROWSER: "" };
const transport = new StdioClientTransport({ command: process.argv[2], args, env, stderr: "pipe" });
const printed = once(transport.stderr, "data");
const client = await connect("legacy", transport, { onQuestion: () => ({ action: "cancel" }) });
const call = (name, more) => client.callTool({ name, arguments: { sandbox: "web-app", ...more } });

await withPage(async (page) => {
  await page.goto(/http:\S+/.exec(await printed)[0]);
  await page.keyboard.press("Enter");
  await see(page, "Nothing is waiting");
  await look(page, "approvals-empty");

  await client.callTool({ name: "create_sandbox", arguments: { label: "web-app" } });
  await call("write_file", { path: "settings.py", content: "DEBUG = True\nHOSTS = []\n" });
  const change = { old: "DEBUG = True\nHOSTS = []", new: 'DEBUG = False\nHOSTS = ["app.example.com"]' };
  const edit = call("edit_file", { path: "settings.py", ...change });
  await see(page, "+DEBUG = False");
  await look(page, "approvals-diff");

  // What is being typed outlasts an update, and Enter there declines.
  await page.getByLabel("Why you decline").fill("Not before the tests pass");
  const command = call("exec", { cmd: "echo '<script>alert(1)</script>' >> log; cat settings.py log" });
  await see(page, "<script>alert(1)</script>");
  await page.keyboard.press("Enter");
  assert.match((await edit).content[0].text, /declined.*Not before the tests pass/);
  await see(page, "Declined.");

  // This call has slid to where the last one was, so the rest of a double click must not answer it.
  await waitingCard(page).getByRole("button", { name: "Approve once" }).hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  assert.equal(await Promise.race([command, page.waitForTimeout(1000)]), undefined);
  await press(waitingCard(page), "Approve once");
  assert.equal((await command).structuredContent.stdout, "DEBUG = True\nHOSTS = []\n<script>alert(1)</script>\n");

  await follow(page, "Links");
  await look(page, "links-alone");
  // Other tests' sandboxes may be listed too.
  const jobs = page.getByRole("article").filter({ hasText: "web-app" }).getByRole("link", { name: "Jobs" });
  for (let tries = 0; tries < 20 && !(await jobs.isVisible()); tries++) {
    await follow(page, "Sandboxes"); // E2B's list lags.
    await page.waitForTimeout(300);
  }
  await look(page, "sandboxes");
  await jobs.click();
  await see(page, "HOSTS = []");
  await page.getByText("Kill…").click();
  await look(page, "sandboxes-jobs");
  await press(page, "Kill it, and lose its files");
  await see(page, "The sandbox is killed.");
}).finally(() => client.close());
