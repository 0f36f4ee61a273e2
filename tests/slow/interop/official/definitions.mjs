// The templates of tests/support/driver/sdk/definitions.c, as the official SDK makes them.
import { Template, waitForPort } from "e2b";

const AWKWARD = `it's "a" $HOME *`;
const start = () => Template({ fileContextPath: process.cwd() });
const base = () => start().fromBaseImage();
const images = ["Base", "Alpine", "Arch", "Bun", "Debian", "Fedora", "Node", "Python", "Ubuntu"];

const definitions = [
  ...images.map((name) => start()[`from${name}Image`]()),
  base()
    .aptInstall(["git", "g++"])
    .aptInstall("jq", { noInstallRecommends: true, fixMissing: true })
    .pipInstall(["numpy==2.0", "pandas"])
    .pipInstall(undefined, { g: false })
    .npmInstall("@a/b@1", { g: true })
    .npmInstall(undefined, { dev: true })
    .bunInstall("a", { g: true, dev: true })
    .bunInstall(),
  base()
    .gitClone("https://example.com/a.git")
    .gitClone("git@example.com:a", AWKWARD, { branch: "v 1", depth: 2, user: "root" })
    .makeDir(["a", AWKWARD], { mode: 0o750 })
    .makeDir("b")
    .remove(["a", AWKWARD], { recursive: true, force: true })
    .remove("b")
    .rename(AWKWARD, "b", { force: true })
    .rename("a", "b")
    .makeSymlink(AWKWARD, "b", { force: true })
    .makeSymlink("a", "b"),
  base()
    .copy("files", "/app")
    .setEnvs({ A: "1", B: "2" })
    .setWorkdir("/app")
    .setUser("app")
    .skipCache()
    .runCmd("make")
    .setStartCmd("serve", waitForPort(80)),
  start().fromTemplate("mcp-gateway").addMcpServer(["exa", "brave"]),
  start().fromTemplate("devcontainer").betaDevContainerPrebuild(AWKWARD).betaSetDevContainerStart(AWKWARD),
];

for (const definition of definitions) {
  const json = await Template.toJSON(definition);
  const dockerfile = JSON.parse(json).fromTemplate ? "" : Template.toDockerfile(definition);
  console.log(JSON.stringify(["definition", json, dockerfile]));
}
