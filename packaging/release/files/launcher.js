// Runs one of the programs from the package that npm chose for this system.
"use strict";

const { spawn } = require("node:child_process");
const { accessSync, constants } = require("node:fs");
const { dirname, join } = require("node:path");
const { isatty } = require("node:tty");
const { name, optionalDependencies } = require("./package.json");

const isWindows = process.platform === "win32";

function fail(program, reason) {
  console.error(`${program}: ${reason}`);
  process.exit(127);
}

function find(program) {
  const system = `${process.platform}-${process.arch}`;
  const wanted = `${name}-${system}`;
  if (!(wanted in optionalDependencies)) {
    fail(program, `there is no build of it for ${system}`);
  }
  try {
    const folder = dirname(require.resolve(`${wanted}/package.json`));
    const path = join(folder, isWindows ? `${program}.exe` : program);
    accessSync(path, constants.X_OK);
    return path;
  } catch (error) {
    fail(program, `cannot run it from ${wanted} (${error.code}). Install ${name} again, with optional dependencies`);
  }
}

// Whether npx or its like fetched us into its cache from a registry. If it was given a file
// instead, our name on a registry could be a stranger's.
function isCachedByName() {
  const [top] = __dirname.split("node_modules");
  try {
    const { dependencies } = require(join(top, "package.json"));
    return /[\\/](_npx|dlx|bunx-[^\\/]*)[\\/]/.test(top) && /^[~^]?\d/.test(dependencies[name]);
  } catch {
    return false;
  }
}

// `e2b-mcp config` names the program by its path, unless this gives it a name that lasts longer.
function environment() {
  const { E2B_MCP_NPM_PACKAGE: _, ...rest } = process.env;
  return isCachedByName() ? { ...rest, E2B_MCP_NPM_PACKAGE: name } : rest;
}

function supervise(program, path, args) {
  const signals = ["SIGINT", "SIGQUIT", "SIGTERM", "SIGHUP"].filter((each) => !isWindows || each === "SIGINT");
  for (const signal of signals) {
    // A terminal sends its keys' signals to the child too, and a second one means more than the first.
    const isFromTerminal = ["SIGINT", "SIGQUIT"].includes(signal) && (isWindows || [0, 1, 2].some(isatty));
    process.on(signal, () => isFromTerminal || child.kill(signal));
  }
  const child = spawn(path, args, { stdio: "inherit", env: environment() });
  child.on("error", (error) => fail(program, error.message));
  child.on("exit", (status, signal) => {
    if (signal) {
      // Node ignores SIGPIPE, so the status is for when the signal does not end us.
      process.removeAllListeners(signal);
      process.kill(process.pid, signal);
    }
    process.exit(status ?? 128 + require("node:os").constants.signals[signal]);
  });
}

module.exports = (program) => {
  const path = find(program);
  const args = process.argv.slice(2);
  // From Node 22.15 the program takes this process's place, and Node's memory is given back.
  if (process.execve && !isWindows) {
    process.execve(path, [path, ...args], environment());
  }
  supervise(program, path, args);
};
