// The least MCP server that the official libraries allow: one tool, which does what our
// `list_files` does and holds each sandbox's handle. It serves stdio, or HTTP with --http.
import { Sandbox } from "../../interop/official/node_modules/e2b/dist/index.mjs";
import { z } from "../../interop/mcp/node_modules/zod/index.js";

const SDK = "../../interop/mcp/node_modules/@modelcontextprotocol/sdk/dist/esm/server";
const { McpServer } = await import(`${SDK}/mcp.js`);

const inputSchema = { sandbox: z.string(), path: z.string() };

const handles = new Map();

async function listFiles({ sandbox, path }) {
  if (!handles.has(sandbox)) handles.set(sandbox, Sandbox.connect(sandbox));
  const entries = await (await handles.get(sandbox)).files.list(path);
  const items = entries.map(({ name, path, type, size }) => ({ name, path, type, size }));
  const text = JSON.stringify({ items });
  return { content: [{ type: "text", text }], structuredContent: { items } };
}

async function serve(transport) {
  const server = new McpServer({ name: "peer", version: "1" });
  server.registerTool("list_files", { description: "Lists a directory.", inputSchema }, listFiles);
  await server.connect(transport);
  return transport;
}

async function serveStdio() {
  const { StdioServerTransport } = await import(`${SDK}/stdio.js`);
  await serve(new StdioServerTransport());
}

// Sessions and plain JSON replies are the cheapest of the library's modes.
async function serveHttp() {
  const { createServer } = await import("node:http");
  const { StreamableHTTPServerTransport } = await import(`${SDK}/streamableHttp.js`);
  const sessions = new Map();
  function openSession() {
    const transport = new StreamableHTTPServerTransport({
      enableJsonResponse: true,
      sessionIdGenerator: () => crypto.randomUUID(),
      onsessioninitialized: (id) => sessions.set(id, transport),
    });
    return serve(transport);
  }
  const site = createServer({ keepAliveTimeout: 120_000 }, async (request, response) => {
    const transport = sessions.get(request.headers["mcp-session-id"]) ?? (await openSession());
    await transport.handleRequest(request, response);
  });
  site.listen({ host: "127.0.0.1", port: 0, backlog: 4096 }, () =>
    console.error(`serving at http://127.0.0.1:${site.address().port}/mcp`),
  );
}

await (process.argv.includes("--http") ? serveHttp() : serveStdio());
