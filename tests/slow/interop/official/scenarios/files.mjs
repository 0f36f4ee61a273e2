import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { FileNotFoundError, Sandbox, Secret, Volume } from "e2b";
import { eventually, everything, output } from "../helpers.mjs";

export async function transfers() {
  const { files } = await Sandbox.create();
  const bytes = randomBytes(3 << 20);
  const blob = new Blob([bytes]);
  await files.write("multipart", blob);
  await files.write("gzipped", blob, { gzip: true });
  await files.write("streamed", blob.stream());
  for (const name of ["multipart", "gzipped", "streamed"]) {
    assert.ok(bytes.equals(await files.read(name, { format: "bytes" })), name);
  }
  const batch = ["/tmp/é b+c.txt", "empty"].map((path) => ({ path, data: "" }));
  const written = (await files.write(batch)).map(({ path }) => path);
  assert.deepEqual(written, ["/tmp/é b+c.txt", "/home/user/empty"]);
  assert.equal(await files.read("/tmp/é b+c.txt"), "");
  await assert.rejects(files.read("missing"), FileNotFoundError);
}

export async function folders() {
  const { files } = await Sandbox.create();
  assert.deepEqual([await files.makeDir("a/b"), await files.makeDir("a/b")], [true, false]);
  await files.write("f", "12345", { metadata: { author: "Ada" } });
  await files.rename("f", "a/b/g");
  const entries = (await files.list("a", { depth: 2 })).map(({ name, type }) => `${type} ${name}`);
  assert.deepEqual(entries, ["dir b", "file g"]);
  const { size, owner, metadata } = await files.getInfo("a/b/g");
  assert.deepEqual([size, owner, metadata], [5, "user", { author: "Ada" }]);
  await files.remove("a");
  assert.equal(await files.exists("a"), false);
}

export async function watching() {
  const { files } = await Sandbox.create();
  await files.makeDir("w/sub");
  const seen = [];
  const note = ({ type, name }) => void seen.push(`${type} ${name}`);
  const watch = await files.watchDir("w", note, { recursive: true });
  await files.write("w/sub/f", "x");
  await files.remove("w/sub/f");
  await eventually(() => seen.includes("remove sub/f"));
  await watch.stop();
  assert.deepEqual(seen, ["create sub/f", "write sub/f", "remove sub/f"]);
}

export async function signedUrls() {
  const sandbox = await Sandbox.create();
  await Sandbox.create();
  const path = "/tmp/é b+c.txt";
  const body = new FormData();
  body.append("file", new Blob(["signed"]));
  const uploadUrl = await sandbox.uploadUrl(path, { useSignatureExpiration: 100 });
  assert.equal((await fetch(uploadUrl, { method: "POST", body })).status, 200);
  assert.equal(await (await fetch(await sandbox.downloadUrl(path))).text(), "signed");
  assert.equal((await fetch(uploadUrl)).status, 401);
}

export async function volumes() {
  const volume = await Volume.create("shared");
  await volume.makeDir("/a/b", { force: true });
  await volume.writeFile("/a/b/f", "outside", { mode: 0o640 });
  const { mode, uid } = await volume.updateMetadata("/a/b/f", { uid: 7 });
  assert.deepEqual([mode, uid], [0o640, 7]);

  const sandbox = await Sandbox.create({ volumeMounts: { "/home/user/data": volume } });
  assert.equal(await output(sandbox, "cat data/a/b/f; echo inside > data/g"), "outside");
  const connected = await Volume.connect(volume.volumeId);
  assert.equal(await connected.readFile("/g"), "inside\n");
  await volume.remove("/a");
  assert.equal(await volume.exists("/a"), false);
  assert.equal((await volume.list("/")).length, 1);

  assert.deepEqual(await Volume.list(), [{ volumeId: volume.volumeId, name: "shared" }]);
  assert.equal(await Volume.destroy(volume.volumeId), true);
  assert.equal(await Volume.destroy(volume.volumeId), false);
}

export async function secrets() {
  await Secret.create("First", "1");
  await Secret.create("second", "2", { metadata: { a: "b" } });
  assert.equal((await Secret.update("first", "3")).version, 2);
  assert.deepEqual((await Secret.getInfo("second")).metadata, { a: "b" });
  const names = (await everything(Secret.list({ limit: 1 }))).map(({ name }) => name);
  assert.deepEqual(names, ["second", "first"]);
  assert.deepEqual([await Secret.destroy("first"), await Secret.exists("first")], [true, false]);
}
