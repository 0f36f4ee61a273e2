import assert from "node:assert/strict";
import { E2B, Sandbox } from "@e2b/desktop";
import { eventually, onTheMock, output } from "../helpers.mjs";
import { view } from "../viewer.mjs";

const BACKGROUND = 0x336699;

async function focusOn(desktop, title) {
  const focused = async () => desktop.getWindowTitle(await desktop.getCurrentWindowId());
  await eventually(async () => (await focused().catch(() => "")) === title);
  return desktop.getCurrentWindowId();
}

const pngSize = (bytes) => [16, 20].map((at) => Buffer.from(bytes).readUInt32BE(at));

export async function theScreen() {
  const options = { resolution: [800, 600], dpi: 120, display: ":3" };
  const desktop = await new E2B().Sandbox.create("desktop", options);
  assert.equal(desktop.display, ":3");
  assert.deepEqual(await desktop.getScreenSize(), { width: 800, height: 600 });
  assert.match(await output(desktop, "xdpyinfo"), /120x120 dots per inch/);

  assert.deepEqual(pngSize(await desktop.screenshot()), [800, 600]);
  assert.deepEqual(pngSize(await (await desktop.screenshot("blob")).arrayBuffer()), [800, 600]);
  const streamed = new Response(await desktop.screenshot("stream"));
  assert.deepEqual(pngSize(await streamed.arrayBuffer()), [800, 600]);

  const before = Date.now();
  await desktop.wait(200);
  assert.ok(Date.now() - before >= 200);
  assert.equal(await desktop.waitAndVerify("false", () => true, 0.1, 0.1), false);
}

export async function windowsAndKeys() {
  const desktop = await Sandbox.create();
  await desktop.launch("notepad");
  const id = await focusOn(desktop, "Notepad");
  assert.deepEqual(await desktop.getApplicationWindows("Notepad"), [id]);

  await desktop.write("wrong");
  await desktop.press(["ctrl", "u"]);
  await desktop.write(`it's "$HOME" -x!`, { chunkSize: 5, delayInMs: 1 });
  await desktop.press("backspace");
  await desktop.press("enter");
  const typed = () => desktop.files.read("typed.txt").catch(() => "");
  await eventually(async () => (await typed()) === `it's "$HOME" -x\n`);

  await desktop.launch("notepad", "https://example.test/launched");
  await focusOn(desktop, "https://example.test/launched");
  await desktop.open("https://example.test/opened");
  await focusOn(desktop, "https://example.test/opened");
}

export async function theMouse() {
  const desktop = await Sandbox.create();
  await desktop.commands.run("xev -geometry 600x600+0+0 -event button &>events &");
  await focusOn(desktop, "Event Tester");
  await desktop.moveMouse(90, 80);
  assert.deepEqual(await desktop.getCursorPosition(), { x: 90, y: 80 });

  await desktop.leftClick(100, 100);
  await desktop.doubleClick(110, 100);
  await desktop.middleClick(120, 100);
  await desktop.rightClick(130, 100);
  await desktop.scroll("up", 2);
  await desktop.scroll();
  await desktop.mousePress("right");
  await desktop.mouseRelease("right");
  await desktop.drag([140, 100], [200, 100]);

  const pattern = /Button(Press|Release) .*?root:\((\d+),100\).*?button (\d)/gs;
  const events = async () =>
    [...(await desktop.files.read("events")).matchAll(pattern)].map((one) => one.slice(1).join(" "));
  const clicks = ["100 1", "110 1", "110 1", "120 2", "130 3", "130 4", "130 4", "130 5", "130 3"];
  const wanted = clicks.flatMap((click) => [`Press ${click}`, `Release ${click}`]);
  await eventually(async () => (await events()).includes("Release 200 1"));
  assert.deepEqual(await events(), [...wanted, "Press 140 1", "Release 200 1"]);
}

export async function theStreamWithItsKey() {
  const desktop = await Sandbox.create();
  const { stream } = desktop;
  await stream.start({ requireAuth: true });
  await assert.rejects(stream.start(), /already running/);

  const page = stream.getUrl({ authKey: stream.getAuthKey(), viewOnly: true });
  const { url, headers } = onTheMock(page);
  assert.match(await (await fetch(url, { headers })).text(), /noVNC/);
  await eventually(async () => (await view(page)).colour === BACKGROUND);
  assert.equal(await view(stream.getUrl({ authKey: "wrong" })), null);

  await stream.stop();
  await eventually(async () => (await output(desktop, "pgrep -x x11vnc || true")) === "");
}

export async function theStreamOfOneWindow() {
  const desktop = await Sandbox.create();
  await desktop.launch("notepad");
  const windowId = await focusOn(desktop, "Notepad");
  await desktop.stream.start({ windowId });
  assert.throws(() => desktop.stream.getAuthKey(), /requireAuth/);

  const { width, height } = await view(desktop.stream.getUrl());
  const geometry = await output(desktop, `xdotool getwindowgeometry ${windowId}`);
  assert.match(geometry, new RegExp(`Geometry: ${width}x${height}\n`));
}
