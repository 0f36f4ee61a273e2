// Enough of VNC (RFC 6143), over a WebSocket, to sign in and read the colour of one pixel.
import assert from "node:assert/strict";
import { createCipheriv } from "node:crypto";
import { eventually, onTheMock } from "./helpers.mjs";

const NO_KEY = 1;

async function connect(page) {
  const { url, headers } = onTheMock(new URL("/websockify", page));
  const socket = new WebSocket(url.replace("http", "ws"), { headers, protocols: ["binary"] });
  let pending = Buffer.alloc(0);
  socket.binaryType = "arraybuffer";
  socket.onmessage = ({ data }) => (pending = Buffer.concat([pending, Buffer.from(data)]));
  async function read(size) {
    await eventually(() => pending.length >= size);
    const bytes = pending.subarray(0, size);
    pending = pending.subarray(size);
    return bytes;
  }
  return { read, send: (bytes) => socket.send(Buffer.from(bytes)), close: () => socket.close() };
}

// DES under the first eight characters, each with its bits reversed. Node has only triple DES.
function answer(challenge, key) {
  const reversed = (byte) => parseInt([...byte.toString(2).padStart(8, "0")].reverse().join(""), 2);
  const single = Buffer.alloc(8);
  single.write(key);
  const triple = Buffer.concat(Array(3).fill(single.map(reversed)));
  return createCipheriv("des-ede3", triple, null).update(challenge);
}

async function signIn({ read, send }, key) {
  send(await read(12));
  const [method] = await read((await read(1))[0]);
  send([method]);
  if (method !== NO_KEY) send(answer(await read(16), key ?? ""));
  return (await read(4)).readUInt32BE() === 0;
}

// Gives the size of the picture and its last pixel, or null if the page's key is refused.
export async function view(page) {
  const link = await connect(page);
  try {
    if (!(await signIn(link, new URL(page).searchParams.get("password")))) return null;
    link.send([1]);
    const greeting = await link.read(24);
    await link.read(greeting.readUInt32BE(20));
    const [width, height] = [greeting.readUInt16BE(0), greeting.readUInt16BE(2)];
    const request = Buffer.from([3, 0, 0, 0, 0, 0, 0, 1, 0, 1]);
    request.writeUInt16BE(width - 1, 2);
    request.writeUInt16BE(height - 1, 4);
    link.send(request);
    const update = await link.read(20);
    assert.equal(update[0], 0);
    return { width, height, colour: update.readUIntLE(16, 3) };
  } finally {
    link.close();
  }
}
