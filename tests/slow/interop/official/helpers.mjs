import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

export async function control(route, body) {
  const response = await fetch(`${process.env.E2B_API_URL}/_mock/${route}`, {
    method: "POST",
    headers: { "X-API-Key": process.env.E2B_API_KEY },
    body: JSON.stringify(body),
  });
  assert.ok(response.ok, await response.text());
}

export async function eventually(condition) {
  const deadline = Date.now() + 30_000;
  while (!(await condition())) {
    assert.ok(Date.now() < deadline, `never true: ${condition}`);
    await sleep(20);
  }
}

export async function everything(paginator) {
  const items = [];
  while (paginator.hasNext) items.push(...(await paginator.nextItems()));
  return items;
}

export const output = async (sandbox, command) => (await sandbox.commands.run(command)).stdout;

// The clients name a port as https://PORT-ID.DOMAIN. This is how to reach that on the mock.
export function onTheMock(address) {
  const url = new URL(address);
  const [, port, id] = url.hostname.match(/^(\d+)-(\w+)\./);
  const headers = { "E2b-Sandbox-Id": id, "E2b-Sandbox-Port": port };
  return { url: process.env.E2B_SANDBOX_URL + url.pathname + url.search, headers };
}
