// Runs the demo's steps through an official MCP client, and prints what came back as JSON.
// Usage: node demo.mjs legacy|modern PATH/TO/e2b-mcp
const [era, command] = process.argv.slice(2);

const eras = {
  legacy: {
    client: "@modelcontextprotocol/sdk/client/index.js",
    stdio: "@modelcontextprotocol/sdk/client/stdio.js",
    options: {},
  },
  modern: {
    client: "@modelcontextprotocol/client",
    stdio: "@modelcontextprotocol/client/stdio",
    options: { versionNegotiation: { mode: { pin: "2026-07-28" } } },
  },
};
const { Client } = await import(eras[era].client);
const { StdioClientTransport } = await import(eras[era].stdio);

const client = new Client({ name: "interop", version: "1" }, eras[era].options);
const transport = new StdioClientTransport({ command, args: ["--mode", "open"], env: process.env });
const complaints = [];
client.onerror = (error) => complaints.push(String(error));
await client.connect(transport);

const results = {};
async function call(name, args) {
  results[name] = await client.callTool({ name, arguments: args });
  return results[name].structuredContent;
}

try {
  const { tools } = await client.listTools();
  const { sandboxID } = await call("sandboxes_create", { templateID: "base", timeout: 120 });
  const content = 'echo "6 x 7 = $((6 * 7))" | tee answer.txt\n';
  await call("files_upload", { sandboxID, path: "job.sh", content });
  const job = { cmd: "/bin/bash", args: ["job.sh"] };
  await call("process_start", { sandboxID, process: job, stdin: false });
  await call("sandboxes_pause", { sandboxID });
  await call("sandboxes_connect", { sandboxID, timeout: 120 });
  await call("files_download", { sandboxID, path: "answer.txt" });
  await call("sandboxes_kill", { sandboxID });
  await call("sandboxes_get", { sandboxID });
  const version = client.getNegotiatedProtocolVersion?.() ?? null;
  console.log(JSON.stringify({ version, tools: tools.map(({ name }) => name), results, complaints }));
} finally {
  await client.close();
}
