// Someone joins a hosted server from a browser, signs the official clients in, and answers what they
// ask. It runs the proxy in front of the replicas, the clients' own site, and any OpenID provider.
// Usage: node pages_team.mjs SETTINGS, as JSON
import assert from "node:assert/strict";
import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import http from "node:http";
import https from "node:https";
import { follow, look, press, see, waitingCard, withPage } from "./browser.mjs";
import { authProviderFor, connect, transportFor } from "./connect.mjs";

const { origin, replicas, clientSite, documentSite, issuer, invitation, key, sandboxes, waitsForExpiry } = JSON.parse(process.argv[2]);
const redirectUrl = `${clientSite}/back`;
const clientMetadata = { client_name: "Example Editor", redirect_uris: [redirectUrl], token_endpoint_auth_method: "none" };
const servers = [];

async function serve(url, handler) {
  const tls = { key: readFileSync("front.key"), cert: readFileSync("front.pem") };
  const server = url.startsWith("https") ? https.createServer(tls, handler) : http.createServer(handler);
  servers.push(server.listen(new URL(url).port, "127.0.0.1"));
  await once(server, "listening");
}

// Each request goes to the next replica, but a session of the handshake era keeps to the first.
let turn = 0;
await serve(origin, (request, response) => {
  const isLegacy = request.url.startsWith("/mcp") && request.headers["mcp-protocol-version"] !== "2026-07-28";
  const { port } = replicas[isLegacy ? 0 : turn++ % replicas.length];
  const { method, url: path, headers } = request;
  const onward = http.request({ host: "127.0.0.1", port, method, path, headers, agent: false }, (reply) => {
    reply.on("error", () => response.destroy()).pipe(response.writeHead(reply.statusCode, reply.headers));
  });
  request.pipe(onward.on("error", () => response.destroy()));
});

// It is on another site than the server, so that the browser keeps strict cookies back.
let address;
await serve(clientSite, (_, response) => response.end(`<!doctype html><a href="${address}">Connect</a>`));
await serve(documentSite, ({ url }, response) => response.end(JSON.stringify({ client_id: documentSite + url, ...clientMetadata })));

if (issuer) {
  const { default: Provider } = await import("oidc-provider");
  const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  const provider = new Provider(issuer, {
    jwks: { keys: [privateKey.export({ format: "jwk" })] },
    clients: [{ client_id: "pages", client_secret: "s e:cret", redirect_uris: [`${origin}/sign-in/callback`] }],
  });
  await serve(issuer, provider.callback());
}

async function signPersonIn(page) {
  if (!issuer) {
    await page.goto(invitation);
    await look(page, "sign-in");
    return press(page, "Sign in");
  }
  // The provider's own forms would load a font from the internet.
  await page.route(/^https:/, (route) => route.abort());
  // The replicas started before the provider, and each has to look again by itself.
  for (const { port } of replicas) {
    const isReady = async () => (await fetch(`http://127.0.0.1:${port}/sign-in/openid`, { redirect: "manual" })).status < 400;
    for (let tries = 0; tries < 50 && !(await isReady()); tries++) await page.waitForTimeout(300);
  }
  await page.goto(`${origin}/approvals`);
  await look(page, "sign-in-openid");
  await page.getByRole("link", { name: "team’s account" }).click();
  await page.fill("[name=login]", "user-1");
  await page.fill("[name=password]", "any");
  await page.keyboard.press("Enter");
  await press(page, "Continue");
}

async function signClientIn(page, era, clientMetadataUrl) {
  const authProvider = authProviderFor({
    redirectUrl,
    clientMetadata,
    clientMetadataUrl,
    redirectToAuthorization: (url) => void (address = url),
  });
  const transport = () => transportFor(era, [`${origin}/mcp`], { authProvider });
  const first = await transport();
  await assert.rejects(connect(era, first), /Unauthorized/);
  assert.equal(address.searchParams.get("client_id") === clientMetadataUrl, Boolean(clientMetadataUrl));
  await page.goto(clientSite);
  await follow(page, "Connect");
  await see(page, "“Example Editor” asks");
  await look(page, "consent");
  await press(page, "Allow");
  await page.waitForURL(`${redirectUrl}?*`);
  const answer = new URL(page.url()).searchParams;
  await first.finishAuth(era === "legacy" ? answer.get("code") : answer);

  const spent = authProvider.tokens().refresh_token;
  authProvider.tokens().access_token = "lapsed";
  const client = await connect(era, await transport(), { onQuestion: () => ({ action: "cancel" }) });
  assert.notEqual(authProvider.tokens().refresh_token, spent);
  const kill = (sandbox) => client.callTool({ name: "kill", arguments: { sandbox } });
  return { client, kill, token: authProvider.tokens().access_token };
}

async function addKey(page) {
  await follow(page, "Links");
  await page.getByLabel("Add yours").fill(`e2b_${"0".repeat(40)}`);
  await press(page, "Check and save");
  await see(page, "E2B does not accept that key");
  await look(page, "error");
  await follow(page, "Go back");
  await page.getByLabel("Add yours").fill(key);
  await press(page, "Check and save");
  await see(page, "E2B accepted the key");
  await page.getByText("claude-code").click();
  await look(page, "links");
}

async function story(page) {
  await signPersonIn(page);
  await see(page, "Nothing is waiting");
  await addKey(page);
  const registered = await signClientIn(page, "legacy");
  const documented = await signClientIn(page, "modern", `${documentSite}/client.json`);
  const killOverRest = (sandbox) =>
    fetch(`${origin}/v1/tools/kill`, {
      method: "POST",
      headers: { Authorization: `Bearer ${documented.token}`, "Content-Type": "application/json" },
      body: JSON.stringify({ sandbox }),
    });

  const calls = [registered.kill(sandboxes[0]), killOverRest(sandboxes[1])];
  await page.goto(`${origin}/approvals`);
  for (const sandbox of sandboxes.slice(0, 2)) {
    const card = page.locator("article", { hasText: sandbox });
    await card.waitFor();
    await look(page, "approvals");
    await press(card, "Approve once");
    await card.waitFor({ state: "detached" });
  }
  assert.deepEqual((await calls[0]).structuredContent, { ok: true });
  assert.deepEqual(await (await calls[1]).json(), { ok: true });
  await registered.client.close();

  if (replicas.length > 1) {
    await page.goto("about:blank");
    const doomed = replicas[turn % replicas.length];
    const lost = assert.rejects(killOverRest(sandboxes[2]));
    await page.waitForTimeout(300);
    await page.goto(`${origin}/approvals`);
    await see(page, sandboxes[2]);
    replicas.splice(replicas.indexOf(doomed), 1);
    process.kill(doomed.pid, "SIGKILL");
    await lost;
    await press(waitingCard(page), "Approve once");
    await see(page, "Nothing is waiting");
    assert.deepEqual((await documented.kill(sandboxes[2])).structuredContent, { ok: true });
  }

  const declined = documented.kill(sandboxes[3]);
  await waitingCard(page).getByLabel("Why you decline").fill("That one is in use");
  await press(waitingCard(page), "Decline");
  assert.match((await declined).content[0].text, /That one is in use/);
  await see(page, "Declined.");
  if (waitsForExpiry) {
    assert.match((await documented.kill(sandboxes[3])).content[0].text, /expired/);
    await see(page, "No longer waiting");
    await look(page, "approvals-expired");
  }

  await follow(page, "Links");
  assert.ok(await page.getByRole("radio", { name: "open" }).isDisabled());
  await page.getByRole("radio", { name: "read" }).check();
  await press(page, "Save");
  await see(page, "Saved.");
  assert.match((await documented.kill(sandboxes[3])).content[0].text, /mode \(read\) refuses/);
  await documented.client.close();
}

await withPage(story).finally(() => {
  for (const server of servers) server.close().closeAllConnections();
});
