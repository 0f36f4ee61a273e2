// Runs a real identity provider, and has an official MCP client discover it, register, sign in and
// call a tool. Usage: node sign_in.mjs legacy|modern ISSUER URL
import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import Provider from "oidc-provider";
import { authProviderFor, connect, transportFor } from "./connect.mjs";

const [era, issuer, url] = process.argv.slice(2);
const redirectUrl = "http://127.0.0.1:1/callback";

function startProvider() {
  const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  const getResourceServerInfo = (_, audience) => ({ audience, scope: "e2b", accessTokenFormat: "jwt" });
  return new Provider(issuer, {
    jwks: { keys: [privateKey.export({ format: "jwk" })] },
    scopes: ["openid", "offline_access", "e2b"],
    features: { registration: { enabled: true }, resourceIndicators: { getResourceServerInfo } },
  }).listen(new URL(issuer).port, "127.0.0.1");
}

// Follows redirects and fills in the provider's own forms, until it is sent back with a code.
async function browse(start) {
  const cookies = new Map();
  for (let address = start, form; !address.href.startsWith(redirectUrl); ) {
    const cookie = [...cookies].map((pair) => pair.join("=")).join("; ");
    const method = form ? "POST" : "GET";
    const page = await fetch(address, { method, body: form, headers: { cookie }, redirect: "manual" });
    for (const text of page.headers.getSetCookie()) cookies.set(...text.split(";")[0].split("="));
    const text = await page.text();
    const prompt = /name="prompt" value="(\w+)"/.exec(text)?.[1];
    if (!prompt && !page.headers.has("location")) throw new Error(text);
    form = prompt && new URLSearchParams({ prompt, login: "user-1", password: "any" });
    address = start = new URL(page.headers.get("location") ?? address, address);
  }
  return start.searchParams;
}

let authorizationUrl;
const authProvider = authProviderFor({
  redirectUrl,
  clientMetadata: { redirect_uris: [redirectUrl], token_endpoint_auth_method: "none" },
  redirectToAuthorization: (address) => void (authorizationUrl = address),
});

const provider = startProvider();
await once(provider, "listening");
try {
  const first = await transportFor(era, [url], { authProvider });
  await connect(era, first).catch((error) => {
    if (!authorizationUrl) throw error;
  });
  const callback = await browse(authorizationUrl);
  await first.finishAuth(era === "legacy" ? callback.get("code") : callback);
  const client = await connect(era, await transportFor(era, [url], { authProvider }));
  console.log(JSON.stringify(await client.callTool({ name: "create_sandbox", arguments: {} })));
  await client.close();
} finally {
  provider.close();
  provider.closeAllConnections();
}
