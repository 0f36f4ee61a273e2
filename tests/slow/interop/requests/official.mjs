// Usage: node official.mjs ACTION RESOURCES. Does one action of actions.py with E2B's own SDK.
import { chmodSync, mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";

const require = createRequire(new URL("../official/", import.meta.url));
const { Sandbox, Secret, Template, Volume } = require("e2b");
const { Sandbox: Interpreter } = require("@e2b/code-interpreter");

const given = JSON.parse(process.argv[3]);
const { sandboxID: sandboxId, pid, terminalPid, contextID, secretID, templateID, volumeID } = given;
const { envdVersion, envdAccessToken, trafficAccessToken } = given;
const access = { sandboxId, envdVersion, envdAccessToken, trafficAccessToken };
const sandbox = new Sandbox(access);
const interpreter = new Interpreter(access);
const volume = new Volume(volumeID, "shared", given.volumeToken);
const { commands, files, pty } = sandbox;

const metadata = { "a b": "x=y&z+%é", k: "v" };
const path = "é b+c.txt";
const egress = { allowOut: ["example.com"], denyOut: ["0.0.0.0/0"], dnsServers: ["192.0.2.1"] };
const owner = { uid: 1, gid: 2, mode: 0o750 };

const actions = {
  create: () => Sandbox.create(),
  createWithOptions: () =>
    Sandbox.create("base", {
      timeoutMs: 600_000,
      metadata,
      envs: { A: "é" },
      allowInternetAccess: false,
      lifecycle: { onTimeout: "pause", autoResume: true },
      network: { ...egress, allowPublicTraffic: false },
      volumeMounts: { "/home/user/data": volume },
      idempotencyKey: "once",
    }),
  list: () => Sandbox.list().nextItems(),
  listWithFilters: () =>
    Sandbox.list({
      query: {
        metadata,
        state: ["running", "paused"],
        startedAfter: new Date("2001-02-03T04:05:06.789Z"),
        template: "base",
      },
      order: "asc",
      limit: 5,
    }).nextItems(),
  getInfo: () => sandbox.getInfo(),
  connect: () => sandbox.connect({ timeoutMs: 600_000 }),
  setTimeout: () => sandbox.setTimeout(600_000),
  updateNetwork: () => sandbox.updateNetwork(egress),
  getMetrics: () => sandbox.getMetrics({ start: new Date(1e6), end: new Date(4e12) }),
  pause: () => sandbox.pause(),
  fork: () => sandbox.fork({ count: 2, timeoutMs: 600_000 }),
  kill: () => sandbox.kill(),
  createSnapshot: () => sandbox.createSnapshot({ name: "kept" }),
  listSnapshots: () => sandbox.listSnapshots({ limit: 5 }).nextItems(),
  deleteSnapshot: () => Sandbox.deleteSnapshot("mock/unknown:default"),
  isRunning: () => sandbox.isRunning(),

  runCommand: () => commands.run("echo $A", { envs: { A: "é" }, cwd: "/tmp", user: "root" }),
  listCommands: () => commands.list(),
  connectToCommand: () => commands.connect(pid, { timeoutMs: 0 }),
  sendStdin: () => commands.sendStdin(pid, "é\n"),
  async streamStdin() {
    const input = commands.streamInput(pid, { timeoutMs: 0 });
    await input.send("é\n");
    await input.close();
  },
  closeStdin: () => commands.closeStdin(pid),
  killCommand: () => commands.kill(pid),
  createTerminal: () => pty.create({ cols: 80, rows: 24, onData() {}, timeoutMs: 0 }),
  resizeTerminal: () => pty.resize(terminalPid, { cols: 100, rows: 30 }),
  typeInTerminal: () => pty.sendInput(terminalPid, Buffer.from("é\n")),

  readFile: () => files.read(path, { user: "user" }),
  writeFile: () => files.write(path, "é\n", { metadata: { author: "Ada" } }),
  writeFileRaw: () => files.write(path, "é\n", { useOctetStream: true }),
  writeFiles: () => files.write(["a/b", path].map((path) => ({ path, data: "é\n" }))),
  statFile: () => files.getInfo(path, { user: "user" }),
  listFolder: () => files.list(".", { depth: 2 }),
  makeFolder: () => files.makeDir("a/b"),
  renameFile: () => files.rename(path, "moved"),
  removeFile: () => files.remove(path),
  watchFolder: () => files.watchDir(".", () => {}, { recursive: true, timeoutMs: 0 }),

  runCode: () => interpreter.runCode("echo $A", { language: "bash", envs: { A: "é" } }),
  runCodeInContext: () => interpreter.runCode("true", { context: { id: contextID } }),
  createContext: () => interpreter.createCodeContext({ language: "bash", cwd: "/tmp" }),
  listContexts: () => interpreter.listCodeContexts(),
  restartContext: () => interpreter.restartCodeContext(contextID),
  removeContext: () => interpreter.removeCodeContext(contextID),

  startBuild() {
    mkdirSync("app");
    writeFileSync("app/a.txt", "hello\n");
    chmodSync("app/a.txt", 0o644); // The hash covers the mode, which the umask would change.
    const template = Template({ fileContextPath: process.cwd() })
      .fromImage("debian")
      .copy("app/a.txt", "/a.txt")
      .runCmd("true");
    return Template.buildInBackground(template, "app:v1", { cpuCount: 4, memoryMB: 2048 });
  },
  getBuildStatus: () =>
    Template.getBuildStatus({ templateId: templateID, buildId: given.buildID }, { logsOffset: 1 }),
  findTemplate: () => Template.exists("app"),
  assignTags: () => Template.assignTags("app", ["a", "b"]),
  removeTags: () => Template.removeTags("app", ["a"]),
  listTags: () => Template.getTags(templateID),

  createVolume: () => Volume.create("other"),
  listVolumes: () => Volume.list(),
  getVolume: () => Volume.getInfo(volumeID),
  destroyVolume: () => Volume.destroy(volumeID),
  listVolumeFolder: () => volume.list("/", { depth: 2 }),
  makeVolumeFolder: () => volume.makeDir("/a/b", { ...owner, force: true }),
  statVolumeFile: () => volume.getInfo(path),
  changeVolumeFile: () => volume.updateMetadata(path, owner),
  readVolumeFile: () => volume.readFile(path),
  writeVolumeFile: () => volume.writeFile(path, "é\n", { ...owner, force: true }),
  removeVolumeFile: () => volume.remove(path),

  createSecret: () => Secret.create("other", "é", { metadata }),
  updateSecret: () => Secret.update(secretID, "é", { metadata }),
  getSecret: () => Secret.getInfo(secretID),
  listSecrets: () => Secret.list({ limit: 5 }).nextItems(),
  destroySecret: () => Secret.destroy(secretID),
};

await actions[process.argv[2]]();
process.exit(); // The clients keep their connections open.
