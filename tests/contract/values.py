"""What a schema cannot say: which values mean something, and which resources they name.

A key is a glob over a field's place, such as "sandboxes.create/network/allowOut", and `|` parts
alternatives. The first key that matches wins. A function is called with the case's Scene.
"""

from fnmatch import fnmatchcase
from typing import Any

from contract import stock
from contract.scene import CONTENT, HOME
from contract.schemas import Schema
from support.driver import encoded

Table = dict[str, Any]


class Each(tuple):
    """Values that get a variant each."""


_HASH = "0123456789abcdef" * 4
_EXISTING_FILE = "*.download/path|*.stat/path|*.readFile/path|*.remove/path|*.updateMetadata/path"
_EXISTING_FOLDER = "*.listDir/path|*.watchDir/path|*.createWatcher/path"

_RESOURCES: Table = {
    "sandboxes.resume/sandboxID": lambda scene: scene.paused_sandbox.id,
    "sandboxes.connect*/sandboxID": Each(
        [lambda scene: scene.sandbox.id, lambda scene: scene.paused_sandbox.id]
    ),
    "*/sandboxID": lambda scene: scene.sandbox.id,
    "*/sandbox_ids": lambda scene: [scene.sandbox.id, "iunknown"],
    "sandboxes.*/templateID|*/template|*/fromTemplate": stock.TEMPLATE,
    "templates.startBuild/templateID": lambda scene: scene.waiting_build["templateID"],
    "templates.startBuild/buildID": lambda scene: scene.waiting_build["buildID"],
    "*/templateID|*/build_id_or_template": lambda scene: scene.template["templateID"],
    "*/buildID": lambda scene: scene.template["buildID"],
    "*/build_ids": lambda scene: [scene.template["buildID"]],
    "*.getByAlias/alias|tags.*/target|tags.*/name": lambda scene: scene.template["names"][0],
    "*/volumeID": lambda scene: scene.volume["volumeID"],
    "*/volumeMounts/name": lambda scene: scene.volume["name"],
    "*/volumeMounts/path": f"{HOME}/data",
    "*/secretID": lambda scene: scene.secret["secretID"],
    "*/webhookID": lambda scene: scene.webhook["id"],
    "*/teamID": lambda scene: scene.stock.team_id,
    "*/contextID|*/context_id": lambda scene: scene.context_id,
    "*/watcherId": lambda scene: scene.watcher_id,
    "*/process/pid": lambda scene: scene.process["pid"],
    "*/process/tag": lambda scene: scene.process["tag"],
    f"{_EXISTING_FILE}|*.move/source": lambda scene: scene.file,
    f"{_EXISTING_FOLDER}|*/cwd": lambda scene: scene.folder,
    "*/source_paths": lambda scene: [scene.file],
    "*/path|*/destination": lambda scene: f"{scene.folder}/new é+&%",
    "*/name|*/alias|process.start/tag": lambda scene: scene.name,
    "*/idempotencyKey": lambda scene: scene.stock.new_name("key"),
}

_FILTERS: Table = {
    "*/limit|*/tagsLimit|*/offset": 1,
    "templates.search/search": stock.STOCKED_NAME,
    "templates.search/public": False,
    "tags.listGroups/search": "version",
    "*.getLogs/search": "a",
    "*/tag": stock.STOCKED_TAG,
    "*/tags": [stock.STOCKED_TAG, "other"],
    "*/types|*/eventType|*/events": stock.EVENT_TYPES,
    "webhooks.*/end": "2999-12-31T23:59:59.999999999Z",
    "*/end": 2**35,
}

_SETTINGS: Table = {
    "*/timeout|*/duration": 600,
    "*/killAfterMs": 2**33,
    "*/memoryMB": 2048,
    "*/maxMemoryMB": 4096,
    "*/maxCpuCount": 4,
    # autoPauseMemory can be false only with autoPause, and a server name needs TLS.
    "sandboxes.create*/autoPause|*/tls/enabled": True,
    "*/allowOut": ["example.com", "192.0.2.0/24"],
    "*/denyOut": ["0.0.0.0/0"],
    "*/dnsServers": ["192.0.2.1", "192.0.2.2"],
    "*/address": "proxy.example.com:1080",
    "*/tokenType": "JWT-SVID",
    "*/url": "https://example.com/hook?a=b",
    "*/hash|*/filesHash": _HASH,
    "*/steps/type": "ENV",
    "*/steps/args": ["GREETING", "é"],
    "*/startCmd|*/readyCmd": "true",
    "files.upload/metadata": {"author": "Ada L.", "k": "v"},
    "*/metadata": stock.METADATA,
    "*/envVars|*/envs|*/env_vars": {"GREETING": "é 😀", "EMPTY": ""},
    "*/user|files.*/username": "user",
    "*/mode": 0o750,
    "*/range": "bytes=10-19",
    "*/cmd": "true",
    "*/language": "bash",
    # Bash prints it. In Python, the default, it gives an error event, which is still a success.
    "*/code": "echo $GREETING",
}

MEANINGFUL = _RESOURCES | _FILTERS | _SETTINGS

# Fields that exclude each other, though the spec allows both.
RIVALS: Table = {
    "templates.startBuild": [["fromImage", "fromTemplate"]],
    "interpreter.execute": [["context_id", "language"]],
    # A name matches one snapshot, so there is no page after it.
    "sandboxes.listSnapshots": [["nextToken", "name"]],
}

# Fields that the server demands, though the spec does not.
DEMANDED: Table = {"templates.create": ["name"], "templates.startBuild": ["fromImage"]}

# What no field names, but without which there would be nothing to reply.
PREPARATIONS: Table = {"filesystem.watchDir|process.list": lambda scene: scene.process}

# Values that name nothing.
_NO_UUID = "00000000-0000-4000-8000-000000000000"
UNKNOWN: Table = {
    "*/templateID|*.getByAlias/alias|tags.*/target|tags.*/name": "unknown",
    "*/secretID|*/contextID|*/watcherId|volumes.*/volumeID": "unknown",
    "*/buildID|*/webhookID": _NO_UUID,
    "sandboxes.*/sandboxID|events.*/sandboxID": "iunknown",
    "*/process/pid": 2**32 - 1,
    "volumeContent.*/path|files.download/path|filesystem.stat/path|*.move/source": "/unknown/x",
    "*/source_paths": ["/unknown/x"],
}
FOREIGN: Table = {"*/teamID": _NO_UUID}
MALFORMED: Table = {"sandboxes.*/sandboxID|events.*/sandboxID|*/buildID": "Not_An_Id"}


def look_up(table: Table, place: str, otherwise: Any = None) -> Any:
    matches = (
        value
        for globs, value in table.items()
        if any(fnmatchcase(place, glob) for glob in globs.split("|"))
    )
    return next(matches, otherwise)


def from_schema(schema: Schema) -> list[Any]:
    """Values for a scalar that no table names."""
    if "enum" in schema:
        return schema["enum"]
    by_format = {
        "byte": encoded(CONTENT),
        "date-time": "2001-02-03T04:05:06.789Z",
        "protobuf-duration": "1.500s",
    }
    if schema.get("format") in by_format:
        return [by_format[schema["format"]]]
    return {
        "boolean": [True, False],
        "integer": [schema.get("minimum", 0) + 2],
        "number": [schema.get("minimum", 0) + 0.5],
        "string": [f"{stock.SECRET} é" if schema.get("secret") else 'a "b" é+&=%/😀'],
    }.get(schema.get("type"), [{"any": [1, None, {"thing": False}]}])
