import assert from "node:assert/strict";
import { Sandbox } from "@e2b/code-interpreter";

export async function python() {
  const sandbox = await Sandbox.create({ network: { allowPublicTraffic: false } });
  const run = await sandbox.runCode("x = 1; print('out'); x + 1");
  assert.deepEqual([run.text, run.logs.stdout, run.executionCount], ["2", ["out\n"], 1]);
  const { error } = await sandbox.runCode("x / 0");
  assert.equal(error.name, "ZeroDivisionError");
  const plot = await sandbox.runCode("import matplotlib.pyplot as p; p.plot([x]); p.show()");
  assert.match(plot.results[0].png, /^iVBORw0KGgo/);
}

export async function aTimeoutInterrupts() {
  const sandbox = await Sandbox.create();
  await sandbox.runCode("x = 1");
  await assert.rejects(sandbox.runCode("while True: pass", { timeoutMs: 500 }), /timed out/);
  assert.equal((await sandbox.runCode("x")).text, "1");
}

export async function otherLanguages() {
  const sandbox = await Sandbox.create();
  const bash = await sandbox.runCode("echo $A", { language: "bash", envs: { A: "b" } });
  assert.deepEqual(bash.logs.stdout, ["b\n"]);
  assert.equal((await sandbox.runCode("Promise.resolve(3)", { language: "js" })).text, "3");
  assert.equal((await sandbox.runCode("let n: number = 4; n", { language: "ts" })).text, "4");
}

export async function contexts() {
  const sandbox = await Sandbox.create();
  const context = await sandbox.createCodeContext({ cwd: "/tmp" });
  const ids = async () => (await sandbox.listCodeContexts()).map(({ id }) => id);
  assert.ok((await ids()).includes(context.id));
  await sandbox.runCode("y = 1", { context });
  assert.equal((await sandbox.runCode("y")).error.name, "NameError");
  assert.equal((await sandbox.runCode("y", { context })).text, "1");
  await sandbox.restartCodeContext(context);
  assert.equal((await sandbox.runCode("y", { context })).error.name, "NameError");
  await sandbox.removeCodeContext(context);
  assert.ok(!(await ids()).includes(context.id));
}
