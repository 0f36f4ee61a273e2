// Usage: node desktop_peer.mjs create, or view URL. What shares a desktop with our client.
import { Sandbox } from "@e2b/desktop";
import { view } from "./viewer.mjs";

const [verb, page] = process.argv.slice(2);
if (verb === "create") {
  const desktop = await Sandbox.create("desktop", { resolution: [800, 600], display: ":0" });
  await desktop.stream.start({ requireAuth: true });
  console.log(desktop.sandboxId);
} else {
  console.log((await view(page))?.width ?? "refused");
}
process.exit();
