// Connects an official MCP client of either era to a URL, or to a command line over stdio.
const eras = {
  legacy: {
    client: "@modelcontextprotocol/sdk/client/index.js",
    stdio: "@modelcontextprotocol/sdk/client/stdio.js",
    http: "@modelcontextprotocol/sdk/client/streamableHttp.js",
    options: {},
    question: async () => (await import("@modelcontextprotocol/sdk/types.js")).ElicitRequestSchema,
  },
  modern: {
    client: "@modelcontextprotocol/client",
    stdio: "@modelcontextprotocol/client/stdio",
    http: "@modelcontextprotocol/client",
    options: { versionNegotiation: { mode: { pin: "2026-07-28" } } },
    question: async () => "elicitation/create",
  },
};

export async function transportFor(eraName, [command, ...args], httpOptions) {
  const era = eras[eraName];
  if (/^https?:/.test(command)) {
    return new (await import(era.http)).StreamableHTTPClientTransport(new URL(command), httpOptions);
  }
  return new (await import(era.stdio)).StdioClientTransport({ command, args, env: process.env });
}

export async function connect(eraName, transport, { onQuestion = () => ({}), onError } = {}) {
  const era = eras[eraName];
  const { Client } = await import(era.client);
  const options = { ...era.options, capabilities: { elicitation: { form: {} } } };
  const client = new Client({ name: "interop", version: "1" }, options);
  client.setRequestHandler(await era.question(), onQuestion);
  client.onerror = onError;
  await client.connect(transport);
  return client;
}

// What an OAuth client keeps, in memory. `settings` has its addresses, and how it opens a browser.
export function authProviderFor(settings) {
  const kept = {};
  return {
    clientInformation: () => kept.client,
    saveClientInformation: (client) => void (kept.client = client),
    tokens: () => kept.tokens,
    saveTokens: (tokens) => void (kept.tokens = tokens),
    codeVerifier: () => kept.verifier,
    saveCodeVerifier: (verifier) => void (kept.verifier = verifier),
    discoveryState: () => kept.discovery,
    saveDiscoveryState: (state) => void (kept.discovery = state),
    ...settings,
  };
}
