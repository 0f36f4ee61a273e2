// Runs JavaScript or TypeScript cells in one lasting global scope. They arrive on descriptor 3.
"use strict";

const { createRequire, stripTypeScriptTypes } = require("node:module");
const net = require("node:net");
const util = require("node:util");
const vm = require("node:vm");

const channel = new net.Socket({ fd: 3 });
const say = (line) => channel.write(JSON.stringify(line) + "\n");
let interrupt = () => {};

function compile(code) {
  const source = process.argv[2] === "typescript" ? stripTypeScriptTypes(code) : code;
  try {
    return new vm.Script(source, { filename: "cell" });
  } catch (error) {
    if (!/\bawait\b/.test(source)) throw error;
    return new vm.Script(`(async () => {${source}\n})()`, { filename: "cell" });
  }
}

async function evaluate(code) {
  const interrupted = new Promise((_, reject) => {
    interrupt = () => reject(new Error("The cell was interrupted"));
  });
  interrupted.catch(() => {});
  return Promise.race([compile(code).runInThisContext({ breakOnSigint: true }), interrupted]);
}

async function run({ code, env }) {
  const before = Object.keys(env).map((name) => [name, process.env[name]]);
  Object.assign(process.env, env);
  try {
    const value = await evaluate(code);
    if (value !== undefined) {
      say({ type: "result", is_main_result: true, formats: { "text/plain": util.inspect(value) } });
    }
  } catch (thrown) {
    const { name = "Error", message = thrown, stack = "" } = Object(thrown);
    say({ type: "error", name: String(name), value: String(message), traceback: String(stack) });
  }
  for (const [name, value] of before) {
    if (value === undefined) delete process.env[name];
    else process.env[name] = value;
  }
  say({ type: "done" });
}

for (const type of ["stdout", "stderr"]) {
  process[type].write = (text) => say({ type, text: String(text) });
}
globalThis.require = createRequire(`${process.cwd()}/`);
process.on("SIGINT", () => interrupt());
process.on("uncaughtException", console.error);

let received = "";
channel.setEncoding("utf8").on("close", () => process.exit());
channel.on("data", (text) => {
  received += text;
  if (!text.endsWith("\n")) return;
  run(JSON.parse(received));
  received = "";
});
say({ type: "done" });
