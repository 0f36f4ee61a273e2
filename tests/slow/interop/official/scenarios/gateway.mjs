import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { BuildError, Sandbox, Template } from "e2b";
import { connect, transportFor } from "../../mcp/connect.mjs";
import { everything, onTheMock } from "../helpers.mjs";

async function clientOf(sandbox, token) {
  const { url, headers } = onTheMock(sandbox.getMcpUrl());
  const requestInit = { headers: { ...headers, Authorization: `Bearer ${token}` } };
  return connect("legacy", await transportFor("legacy", [url], { requestInit }));
}

export async function startingTheGateway() {
  const mcp = { exa: { apiKey: `it's "$secret"` }, "github/a/b": { runCmd: "./serve" } };
  const sandbox = await Sandbox.create({ mcp });
  const token = await (await Sandbox.connect(sandbox.sandboxId)).getMcpToken();
  assert.equal(token, await sandbox.getMcpToken());
  await assert.rejects(clientOf(sandbox, "wrong"), { code: 401 });

  const client = await clientOf(sandbox, token);
  const names = (await client.listTools()).tools.map(({ name }) => name);
  assert.deepEqual(names, ["exa-settings", "github-a-b-settings"]);
  const { content } = await client.callTool({ name: "exa-settings" });
  assert.deepEqual(JSON.parse(content[0].text), mcp.exa);
}

export async function aGatewayThatFails() {
  await assert.rejects(Sandbox.create({ mcp: { nonesuch: {} } }), /MCP gateway.*unknown server/);
  await assert.rejects(Sandbox.create("base", { mcp: {} }), /MCP gateway.*not found/);
  assert.deepEqual(await everything(Sandbox.list()), []);
}

export async function addingEveryDeclaredServer() {
  const types = readFileSync(new URL("../node_modules/e2b/dist/index.d.mts", import.meta.url), "utf8");
  const names = types.match(/^interface McpServer \{(.*?)^\}/ms)[1].match(/\w+(?=\?:)/g);
  const adding = (servers) => Template().fromTemplate("mcp-gateway").addMcpServer(servers);
  await Template.build(adding(names), "pulled");
  const sandbox = await Sandbox.create("pulled", { mcp: { duckduckgo: {} } });
  assert.equal(await sandbox.files.read("/etc/mcp-gateway/pulled"), `${names.join("\n")}\n`);
  await assert.rejects(Template.build(adding("nonesuch"), "broken"), BuildError);
}
