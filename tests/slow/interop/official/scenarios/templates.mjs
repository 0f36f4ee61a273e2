import assert from "node:assert/strict";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { BuildError, Sandbox, Template, waitForFile } from "e2b";
import { output } from "../helpers.mjs";

function templateWithContext() {
  mkdirSync("app/empty", { recursive: true });
  writeFileSync("app/run.sh", 'echo "$GREETING" > made\n', { mode: 0o755 });
  writeFileSync("app/x.log", "ignored");
  symlinkSync("run.sh", "app/link");
  writeFileSync(".dockerignore", "**/*.log\n");
  return Template({ fileContextPath: process.cwd() });
}

export async function building() {
  const template = templateWithContext()
    .fromBaseImage()
    .setWorkdir("/srv/app")
    .copy("app", ".")
    .setEnvs({ GREETING: "x y" })
    .runCmd("./link && seq 250")
    .setStartCmd("touch started; sleep 100", waitForFile("started"));
  const lines = [];
  await Template.build(template, "built", { onBuildLogs: ({ message }) => lines.push(message) });
  assert.equal(lines.filter((line) => line.includes("[stdout]")).length, 250);

  const sandbox = await Sandbox.create("built");
  const listing = await output(sandbox, "cat made; ls -F");
  assert.equal(listing, "x y\nempty/\nlink@\nmade\nrun.sh*\nstarted\n");
}

export async function fromADockerfile() {
  const dockerfile = "FROM debian\nWORKDIR /opt\nCOPY app/run.sh .\nENV GREETING=hi\nRUN ./run.sh";
  await Template.build(templateWithContext().fromDockerfile(dockerfile), "docked");
  assert.equal(await (await Sandbox.create("docked")).files.read("/opt/made"), "hi\n");
}

export async function failing() {
  const build = Template.build(Template().fromBaseImage().runCmd("exit 3"), "broken");
  await assert.rejects(build, (error) => error instanceof BuildError && /status 3/.test(error));
}

export async function tagging() {
  const { templateId, buildId } = await Template.build(Template().fromTemplate("base"), "app:v1");
  assert.deepEqual([await Template.exists("app"), await Template.exists("other")], [true, false]);
  assert.deepEqual(await Template.assignTags("app:v1", "prod"), { buildId, tags: ["prod"] });
  await Template.removeTags("app", "v1");
  const tags = (await Template.getTags(templateId)).map(({ tag }) => tag);
  assert.deepEqual(tags, ["prod"]);
  assert.equal((await (await Sandbox.create("app:prod")).getInfo()).templateId, templateId);
}
