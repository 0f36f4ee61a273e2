"""The npm packages: a launcher, and the programs of each system as its optional dependencies."""

import os

from .archives import File, Files, as_json, read, under, write_tar
from .model import HERE, LICENCES, OUT, PROGRAMS, ROOT, SUMMARY, VERSION, Target

_SCOPE = os.environ.get("E2B_NPM_SCOPE")
# npx runs the program that is named after the package.
_NAME = f"@{(_SCOPE or 'e2b-c').removeprefix('@')}/e2b-mcp"


def _name_for(target: Target) -> str:
    return f"{_NAME}-{target.node_platform}-{target.node_arch}"


def _write(name: str, facts: dict[str, object], files: Files) -> None:
    # The default scope is not ours, so npm is told to refuse to publish under it.
    common = {"name": name, "version": VERSION, "description": SUMMARY, "private": not _SCOPE}
    path = OUT / "npm" / f"{name[1:].replace('/', '-')}-{VERSION}.tgz"
    path.parent.mkdir(exist_ok=True)
    write_tar(path, under("package", files | {"package.json": as_json(common | facts)}))


def write_programs(target: Target, files: Files) -> None:
    facts: dict[str, object] = {
        "license": " AND ".join(LICENCES),
        "os": [target.node_platform],
        "cpu": [target.node_arch],
        # Or Yarn would leave the programs in a zip file.
        "preferUnplugged": True,
    }
    _write(_name_for(target), facts, files)


def write_launcher(targets: list[Target]) -> None:
    files = {"launcher.js": read(HERE / "files" / "launcher.js"), "LICENSE": read(ROOT / "LICENSE")}
    for program in PROGRAMS:
        script = f'#!/usr/bin/env node\nrequire("../launcher.js")("{program}");\n'
        files[f"bin/{program}.js"] = File(script.encode(), 0o755)
    usage = f"`npx -y {_NAME} config CLIENT` prints the entry for your MCP client."
    files["README.md"] = File(f"# {_NAME}\n\n{SUMMARY}\n\n{usage}\n".encode())
    facts: dict[str, object] = {
        "license": "Apache-2.0",
        "bin": {program: f"bin/{program}.js" for program in PROGRAMS},
        "engines": {"node": ">=20"},
        "optionalDependencies": {_name_for(target): VERSION for target in targets},
    }
    _write(_NAME, facts, files)
