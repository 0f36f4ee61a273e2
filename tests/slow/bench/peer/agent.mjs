// Our tools' jobs, done with the official SDK in as few requests as it allows. It holds each
// sandbox's handle, and does no more than the benchmark needs: an edit is not checked against other
// writers, and a pull sees no deletions or conflicts. It reads calls as MCP words them.
import { execFileSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";

import { Sandbox } from "../../interop/official/node_modules/@e2b/code-interpreter/dist/index.mjs";

const LARGE = { maxBuffer: 1 << 30 };

const sandboxes = new Map();
const jobs = new Map();
const syncedAt = new Map();

async function run(sandbox, cmd) {
  // The SDK throws the result of a command that fails.
  const { exitCode, stdout } = await sandbox.commands.run(cmd).catch((error) => error);
  return { exitCode, stdout };
}

async function startConversation(sandbox, cmd) {
  const job = {};
  const onStdout = (text) => job.hear(text);
  const { pid } = await sandbox.commands.run(cmd, { background: true, stdin: true, timeoutMs: 0, onStdout });
  jobs.set(pid, job);
  return { job: pid };
}

// The SDK's gzip takes a request for each file and its batches are not compressed, so a whole
// project goes as one archive.
async function sendAll(sandbox, path, localPath, names) {
  const packing = { cwd: localPath, input: names.join("\n"), ...LARGE };
  await sandbox.files.write(`${path}.tgz`, new Blob([execFileSync("tar", ["czT", "-"], packing)]));
  await sandbox.commands.run(`mkdir ${path} && tar xzf ${path}.tgz -C ${path} && touch ${path}.stamp`);
  return names;
}

async function sendChanged(sandbox, path, localPath, names) {
  const since = syncedAt.get(localPath);
  const changed = names.filter((name) => statSync(join(localPath, name)).mtimeMs > since);
  const read = (name) => new Blob([readFileSync(join(localPath, name))]);
  await sandbox.files.write(changed.map((name) => ({ path: join(path, name), data: read(name) })));
  return changed;
}

const tools = {
  async create_sandbox(_, { label, template = "base" }) {
    const sandbox = await Sandbox.create(template, { timeoutMs: 900_000 });
    sandboxes.set(label, sandbox).set(sandbox.sandboxId, sandbox);
    return { sandboxID: sandbox.sandboxId, created: true };
  },
  kill: async (sandbox) => ({ ok: await sandbox.kill() }),
  exec: (sandbox, { cmd, interactive }) => (interactive ? startConversation : run)(sandbox, cmd),
  async job_input(sandbox, { job, text }) {
    const heard = new Promise((resolve) => (jobs.get(job).hear = resolve));
    await sandbox.commands.sendStdin(job, text);
    return { stdout: await heard };
  },
  read_file: async (sandbox, { path }) => ({ content: await sandbox.files.read(path) }),
  list_files: async (sandbox, { path }) => ({ items: await sandbox.files.list(path) }),
  async write_file(sandbox, { path, content }) {
    await sandbox.files.write(path, content);
    return { size: content.length };
  },
  async edit_file(sandbox, { path, edits }) {
    const text = await sandbox.files.read(path);
    const found = edits.filter((edit) => text.includes(edit.old));
    await sandbox.files.write(path, found.reduce((all, edit) => all.replace(edit.old, edit.new), text));
    return { replaced: found.length };
  },
  async search_files(sandbox, { pattern, path }) {
    const { stdout } = await run(sandbox, `grep -rnP '${pattern}' ${path}`);
    return { count: stdout.split("\n").length - 1 };
  },
  run_code: async (sandbox, { code }) => ({ value: (await sandbox.runCode(code)).text }),
  filesystem_stat: async (sandbox, { path }) => ({ entry: await sandbox.files.getInfo(path) }),
  async upload(sandbox, { path, localPath }) {
    const listing = execFileSync("git", ["ls-files", "-co", "--exclude-standard"], { cwd: localPath, ...LARGE });
    const names = String(listing).trimEnd().split("\n");
    const sent = await (syncedAt.has(localPath) ? sendChanged : sendAll)(sandbox, path, localPath, names);
    syncedAt.set(localPath, Date.now());
    return { files: sent.length };
  },
  async pull(sandbox, { path, localPath }) {
    const changes = `find . -type f -newer ../${path}.stamp | tar czT - | base64`;
    const { stdout } = await run(sandbox, `cd ${path} && ${changes} && touch ../${path}.stamp`);
    execFileSync("tar", ["xz"], { cwd: localPath, input: Buffer.from(stdout, "base64") });
    syncedAt.set(localPath, Date.now());
    return {};
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const { name, arguments: given } = JSON.parse(line).params;
  const structuredContent = await tools[name](sandboxes.get(given.sandbox ?? given.sandboxID), given);
  console.log(JSON.stringify({ result: { structuredContent } }));
}
