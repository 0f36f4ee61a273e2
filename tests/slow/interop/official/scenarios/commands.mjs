import assert from "node:assert/strict";
import { Sandbox, TimeoutError } from "e2b";
import { control, eventually } from "../helpers.mjs";

export async function running() {
  const { commands } = await Sandbox.create();
  const result = await commands.run("echo $A; basename $PWD >&2", { envs: { A: "é" }, cwd: "/tmp" });
  assert.deepEqual([result.stdout, result.stderr, result.exitCode], ["é\n", "tmp\n", 0]);
  assert.equal((await commands.run("echo $USER", { user: "root" })).stdout, "root\n");
  await assert.rejects(commands.run("echo no; exit 3"), { exitCode: 3, stdout: "no\n" });
  await assert.rejects(commands.run("sleep 100", { timeoutMs: 300 }), TimeoutError);
}

export async function backgroundAndReconnecting() {
  const { commands } = await Sandbox.create();
  const started = await commands.run("cat", { background: true, stdin: true });
  await started.disconnect();
  const pids = (await commands.list()).map(({ pid }) => pid);
  assert.deepEqual(pids, [started.pid]);

  const attached = await commands.connect(started.pid);
  await attached.sendStdin("echoed");
  await eventually(() => attached.stdout === "echoed");
  assert.equal(await commands.kill(started.pid), true);
  await assert.rejects(attached.wait(), { exitCode: -1 });
  assert.equal(await commands.kill(started.pid), false);
}

export async function streamedInput() {
  const { commands } = await Sandbox.create();
  const sort = await commands.run("sort", { background: true, stdin: true });
  const input = commands.streamInput(sort.pid);
  await input.send("b\n");
  await input.send("a\n");
  await input.close();
  await sort.closeStdin();
  assert.equal((await sort.wait()).stdout, "a\nb\n");
}

export async function terminalAcrossAPause() {
  const sandbox = await Sandbox.create();
  let screen = "";
  const onData = (data) => void (screen += Buffer.from(data));
  const shell = await sandbox.pty.create({ cols: 80, rows: 24, onData, timeoutMs: 0 });
  const type = (text) => sandbox.pty.sendInput(shell.pid, Buffer.from(text));
  await sandbox.pty.resize(shell.pid, { cols: 100, rows: 30 });
  await type("stty size; sed -u s/ping/pong/\n");
  await eventually(() => screen.includes("30 100"));
  await type("ping 1\n");
  await eventually(() => screen.includes("pong 1"));

  await shell.disconnect();
  await sandbox.pause();
  await sandbox.connect();
  const again = await sandbox.pty.connect(shell.pid, { onData });
  await type("ping 2\n");
  await eventually(() => screen.includes("pong 2"));
  await type("\x04exit 0\n");
  assert.equal((await again.wait()).exitCode, 0);
}

export async function tinyChunks() {
  const { commands } = await Sandbox.create();
  await control("settings", { maxFrameBytes: 1 });
  await control("faults", { operation: "process.start", action: "dribble" });
  assert.equal((await commands.run("printf 😀")).stdout, "😀");
}
