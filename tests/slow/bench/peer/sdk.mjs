// The benchmark's jobs, done with the official SDK. It follows the same orders as programs/ours.c.
import { createReadStream } from "node:fs";
import { basename } from "node:path";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";

import { Sandbox } from "../../interop/official/node_modules/e2b/dist/index.mjs";

const DIGEST_STRIDE = 4093;
const PID = 1234;
const PATIENT = { timeoutMs: 0, requestTimeoutMs: 600_000 };

// As in digest.py.
class Digest {
  size = 0;
  hash = 0;

  add(chunk) {
    const first = (DIGEST_STRIDE - (this.size % DIGEST_STRIDE)) % DIGEST_STRIDE;
    for (let at = first; at < chunk.length; at += DIGEST_STRIDE) {
      const byte = typeof chunk === "string" ? chunk.charCodeAt(at) : chunk[at];
      this.hash = (this.hash * 31 + byte) >>> 0;
    }
    this.size += chunk.length;
  }
}

async function sumOver(count, action) {
  let total = 0;
  for (let i = 0; i < Number(count); i++) total += await action();
  return total;
}

let sandbox;
let held;

const orders = {
  async connect(id) {
    sandbox = await Sandbox.connect(id);
    return 1;
  },
  stat: (count) => sumOver(count, async () => (await sandbox.files.getInfo("notes.txt")).size),
  async run(command) {
    const digest = new Digest();
    const onStdout = (text) => digest.add(text);
    await sandbox.commands.run(command, { ...PATIENT, onStdout, retainOutput: false });
    return digest.size + digest.hash;
  },
  async "create-and-run"(command) {
    sandbox = await Sandbox.create();
    return (await sandbox.commands.run(command)).stdout.length;
  },
  async download(path) {
    const digest = new Digest();
    for await (const chunk of await sandbox.files.read(path, { format: "stream" })) {
      digest.add(chunk);
    }
    return digest.size + digest.hash;
  },
  async upload(path) {
    const file = createReadStream(path, { highWaterMark: 256 * 1024 });
    await sandbox.files.write(basename(path), Readable.toWeb(file));
    return 1;
  },
  async list(pageSize) {
    const sandboxes = [];
    for (const pages = Sandbox.list({ limit: Number(pageSize) }); pages.hasNext; ) {
      sandboxes.push(...(await pages.nextItems()));
    }
    return sandboxes.reduce((total, listed) => total + listed.memoryMB, 0);
  },
  async hold(count) {
    const start = () => sandbox.commands.run("bench-hold", { ...PATIENT, background: true });
    held = await Promise.all(Array.from({ length: Number(count) }, start));
    return held.filter((command) => command.pid > 0).length;
  },
  async finish() {
    const results = await Promise.all(held.map((command) => command.wait()));
    return results.filter((result) => result.exitCode === 0).length;
  },
  kill: (count) => sumOver(count, () => sandbox.commands.kill(PID)),
};

for await (const line of createInterface({ input: process.stdin })) {
  const [, name, argument] = line.match(/^(\S+) ?(.*)$/);
  console.log(String(await orders[name](argument)));
}
