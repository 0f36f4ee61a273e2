"""The MCP bundle, which Claude Desktop installs. A manifest names no processor, so each has one."""

from .archives import Files, as_json, write_zip
from .model import OUT, SUMMARY, VERSION, Target

_SETTINGS = {
    "api_key": {
        "type": "string",
        "title": "E2B API key",
        "description": "It begins with e2b_, and is in E2B's dashboard.",
        "sensitive": True,
        "required": True,
    },
    "folder": {
        "type": "directory",
        "title": "Project folder",
        "description": "The one folder that can be uploaded to a sandbox, or be written from one.",
        "required": True,
    },
}
# Claude Desktop may unpack a bundle without its files' modes.
_LAUNCH = '[ -x "$0" ] || chmod +x "$0"; exec "$0" "$@"'


def _command(target: Target) -> list[str]:
    shell = [] if target.system == "windows" else ["/bin/sh", "-c", _LAUNCH]
    program = "${__dirname}/" + target.program("e2b-mcp")
    # Claude Desktop cannot put the server's questions to its user, so they go to a page.
    return [*shell, program, "--root", "${user_config.folder}", "--approvals", "web"]


def write(target: Target, files: Files) -> None:
    command, *arguments = _command(target)
    manifest = {
        "manifest_version": "0.3",
        "name": "e2b-mcp",
        "display_name": "E2B sandboxes (e2b-c)",
        "version": VERSION,
        "description": SUMMARY,
        "author": {"name": "e2b-c"},
        "license": "Apache-2.0",
        "privacy_policies": ["https://e2b.dev/privacy"],
        "server": {
            "type": "binary",
            "entry_point": target.program("e2b-mcp"),
            "mcp_config": {
                "command": command,
                "args": arguments,
                "env": {"E2B_API_KEY": "${user_config.api_key}"},
            },
        },
        "tools_generated": True,
        "compatibility": {"platforms": [target.node_platform]},
        "user_config": _SETTINGS,
    }
    server = {name: file for name, file in files.items() if name != target.program("e2bc")}
    write_zip(OUT / f"{target.stem}.mcpb", server | {"manifest.json": as_json(manifest)})
