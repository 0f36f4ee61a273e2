import assert from "node:assert/strict";
import { AuthenticationError, Sandbox, SandboxNotFoundError } from "e2b";
import { control, everything, output } from "../helpers.mjs";

export async function lifecycle() {
  const sandbox = await Sandbox.create({ timeoutMs: 60_000, envs: { A: "b" } });
  assert.equal(await sandbox.isRunning(), true);
  await sandbox.setTimeout(600_000);
  const info = await sandbox.getInfo();
  assert.equal(info.name, "base");
  assert.ok(info.endAt - info.startedAt >= 600_000);

  assert.deepEqual([await sandbox.pause(), await sandbox.pause()], [true, false]);
  assert.equal(await sandbox.isRunning(), false);
  assert.equal(await output(await Sandbox.connect(sandbox.sandboxId), "echo $A"), "b\n");

  assert.deepEqual([await sandbox.kill(), await sandbox.kill()], [true, false]);
  await assert.rejects(sandbox.getInfo(), SandboxNotFoundError);
  await assert.rejects(sandbox.commands.run("true"), { name: "SandboxNotRunningError" });
}

export async function autoResume() {
  const lifecycle = { onTimeout: "pause", autoResume: true };
  const sandbox = await Sandbox.create({ timeoutMs: 60_000, lifecycle });
  await control("clock", { advance: 61 });
  assert.equal((await sandbox.getInfo()).state, "paused");
  assert.equal(await output(sandbox, "echo awake"), "awake\n");
}

export async function listing() {
  const metadata = { "a b": "x=y&z+%é" };
  const ids = [];
  for (const options of [{ metadata }, {}, { metadata }]) {
    ids.push((await Sandbox.create(options)).sandboxId);
  }
  await Sandbox.pause(ids[0]);
  const list = async (options) => (await everything(Sandbox.list(options))).map((s) => s.sandboxId);
  assert.deepEqual(await list({ limit: 1 }), ids.toReversed());
  assert.deepEqual(await list({ query: { metadata } }), [ids[2], ids[0]]);
  assert.deepEqual(await list({ query: { state: ["paused"] } }), [ids[0]]);
}

export async function networkAndMetrics() {
  const sandbox = await Sandbox.create({ network: { allowPublicTraffic: false } });
  assert.match(sandbox.trafficAccessToken, /^[0-9a-f]{64}$/);
  assert.match(sandbox.getHost(80), /^80-i[a-z0-9]{20}\.localhost:\d+$/);
  await sandbox.updateNetwork({ allowOut: ["example.com"], denyOut: ["0.0.0.0/0"] });
  assert.deepEqual((await sandbox.getInfo()).network.allowOut, ["example.com"]);
  await sandbox.commands.run("true");
  const [sample] = await sandbox.getMetrics();
  assert.ok(sample.memUsed > 0 && sample.memUsed < sample.memTotal);
}

export async function snapshotsAndForks() {
  const sandbox = await Sandbox.create();
  await sandbox.files.write("f", "saved");
  const { snapshotId } = await sandbox.createSnapshot({ name: "kept" });
  const forks = await sandbox.fork({ count: 2 });
  await sandbox.files.write("f", "changed");
  const restored = await Sandbox.create(snapshotId);
  for (const copy of [...forks, restored]) assert.equal(await copy.files.read("f"), "saved");

  const listed = await everything(sandbox.listSnapshots());
  assert.deepEqual(listed, [{ snapshotId, names: [snapshotId.split(":")[0]] }]);
  await restored.kill();
  assert.equal(await Sandbox.deleteSnapshot(snapshotId), true);
  assert.equal(await Sandbox.deleteSnapshot(snapshotId), false);
}

export async function refusalsAndRetries() {
  await assert.rejects(Sandbox.create({ apiKey: "e2b_00" }), AuthenticationError);
  await assert.rejects(Sandbox.create("unknown"), /404/);
  await control("faults", { operation: "sandboxes.create", action: "reply", status: 503, times: 2 });
  const first = await Sandbox.create({ idempotencyKey: "once" });
  const second = await Sandbox.create({ idempotencyKey: "once" });
  assert.equal(second.sandboxId, first.sandboxId);
}

export async function partlyCompatibleHost() {
  await control("settings", { profile: "partial" });
  const sandbox = await Sandbox.create();
  await sandbox.files.write("f", "plain", { gzip: true });
  assert.equal(await output(sandbox, "cat f"), "plain");
  await assert.rejects(sandbox.createSnapshot());
}
