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
