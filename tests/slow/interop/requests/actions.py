"""For each action in official.mjs, the calls that do the same through our bindings.

A request names only what the action chose. Its ids come from the resources, by name.
"""

from contract.schemas import Json
from support.driver import encoded


class Given(str):
    """Stands for the resource of this name."""


PATH = "é b+c.txt"

_METADATA = {"a b": "x=y&z+%é", "k": "v"}
_EGRESS = {"allowOut": ["example.com"], "denyOut": ["0.0.0.0/0"], "dnsServers": ["192.0.2.1"]}
_OWNER = {"uid": 1, "gid": 2, "mode": 0o750}
_DATA = encoded("é\n".encode())
_COMMAND = {"process": {"pid": Given("pid")}}
_TERMINAL = {"process": {"pid": Given("terminalPid")}}
_KEEPALIVE = {"keepalivePingInterval": 50}
_FILES_HASH = "06cac0fdf874c087d6ee6a382eadae9acf288aa928571a3b35051bf9d4c7c518"

_SANDBOXES = {
    "create": {"sandboxes.create": {"templateID": "base"}},
    "createWithOptions": {
        "sandboxes.create": {
            "templateID": "base",
            "timeout": 600,
            "metadata": _METADATA,
            "envVars": {"A": "é"},
            "allow_internet_access": False,
            "autoPause": True,
            "autoResume": {"enabled": True},
            "network": _EGRESS | {"allowPublicTraffic": False},
            "volumeMounts": [{"name": "shared", "path": "/home/user/data"}],
            "idempotencyKey": "once",
        }
    },
    "list": {"sandboxes.list": {}},
    "listWithFilters": {
        "sandboxes.list": {
            "metadata": _METADATA,
            "state": ["running", "paused"],
            "startedAfter": "2001-02-03T04:05:06.789Z",
            "template": "base",
            "order": "asc",
            "limit": 5,
        }
    },
    "getInfo": {"sandboxes.get": {}},
    "connect": {"sandboxes.connect": {"timeout": 600}},
    "setTimeout": {"sandboxes.setTimeout": {"timeout": 600}},
    "updateNetwork": {"sandboxes.updateNetwork": _EGRESS},
    "getMetrics": {"sandboxes.getMetrics": {"start": 1000, "end": 4_000_000_000}},
    "pause": {"sandboxes.pause": {}},
    "fork": {"sandboxes.fork": {"count": 2, "timeout": 600}},
    "kill": {"sandboxes.kill": {}},
    "createSnapshot": {"sandboxes.createSnapshot": {"name": "kept"}},
    "listSnapshots": {"sandboxes.listSnapshots": {"sandboxID": Given("sandboxID"), "limit": 5}},
    "deleteSnapshot": {"templates.delete": {"templateID": "mock/unknown:default"}},
    "isRunning": {"envd.health": {}},
}

_COMMANDS = {
    "runCommand": {
        "process.start": {
            "process": {
                "cmd": "/bin/bash",
                "args": ["-l", "-c", "echo $A"],
                "envs": {"A": "é"},
                "cwd": "/tmp",
            },
            "stdin": False,
            "user": "root",
            "killAfterMs": 60_000,
            **_KEEPALIVE,
        }
    },
    "listCommands": {"process.list": {}},
    "connectToCommand": {"process.connect": _COMMAND | _KEEPALIVE},
    "sendStdin": {"process.sendInput": _COMMAND | {"input": {"stdin": _DATA}}},
    "streamStdin": {
        "process.streamInput": {
            "messages": [{"start": _COMMAND}, {"data": {"input": {"stdin": _DATA}}}]
        }
    },
    "closeStdin": {"process.closeStdin": _COMMAND},
    "killCommand": {"process.sendSignal": _COMMAND | {"signal": "SIGNAL_SIGKILL"}},
    "createTerminal": {
        "process.start": {
            "process": {
                "cmd": "/bin/bash",
                "args": ["-i", "-l"],
                "envs": {"TERM": "xterm-256color", "LANG": "C.UTF-8", "LC_ALL": "C.UTF-8"},
            },
            "pty": {"size": {"cols": 80, "rows": 24}},
            **_KEEPALIVE,
        }
    },
    "resizeTerminal": {"process.update": _TERMINAL | {"pty": {"size": {"cols": 100, "rows": 30}}}},
    "typeInTerminal": {"process.sendInput": _TERMINAL | {"input": {"pty": _DATA}}},
}

_FILES = {
    "readFile": {"files.download": {"path": PATH, "username": "user"}},
    "writeFile": {
        "files.upload": {"path": PATH, "parts": {PATH: _DATA}, "metadata": {"author": "Ada"}}
    },
    "writeFileRaw": {"files.upload": {"path": PATH, "content": _DATA}},
    "writeFiles": {"files.upload": {"parts": {"a/b": _DATA, PATH: _DATA}}},
    "statFile": {"filesystem.stat": {"path": PATH, "user": "user"}},
    "listFolder": {"filesystem.listDir": {"path": ".", "depth": 2}},
    "makeFolder": {"filesystem.createDir": {"path": "a/b"}},
    "renameFile": {"filesystem.move": {"source": PATH, "destination": "moved"}},
    "removeFile": {"filesystem.remove": {"path": PATH}},
    "watchFolder": {"filesystem.watchDir": {"path": ".", "recursive": True, **_KEEPALIVE}},
}

_CODE = {
    "runCode": {
        "interpreter.execute": {"code": "echo $A", "language": "bash", "env_vars": {"A": "é"}}
    },
    "runCodeInContext": {"interpreter.execute": {"code": "true", "context_id": Given("contextID")}},
    "createContext": {"interpreter.createContext": {"language": "bash", "cwd": "/tmp"}},
    "listContexts": {"interpreter.listContexts": {}},
    "restartContext": {"interpreter.restartContext": {}},
    "removeContext": {"interpreter.removeContext": {}},
}

_TEMPLATES = {
    "startBuild": {
        "templates.create": {"name": "app:v1", "cpuCount": 4, "memoryMB": 2048},
        "templates.getBuildUploadLink": {"hash": _FILES_HASH},
        "templates.startBuild": {
            "buildID": Given("newestBuildID"),
            "fromImage": "debian",
            "force": False,
            "steps": [
                {
                    "type": "COPY",
                    "args": ["app/a.txt", "/a.txt", "", ""],
                    "filesHash": _FILES_HASH,
                    "force": False,
                },
                {"type": "RUN", "args": ["true"], "force": False},
            ],
        },
    },
    "getBuildStatus": {"templates.getBuildStatus": {"logsOffset": 1}},
    "findTemplate": {"templates.getByAlias": {"alias": "app"}},
    "assignTags": {"tags.assign": {"target": "app", "tags": ["a", "b"]}},
    "removeTags": {"tags.delete": {"name": "app", "tags": ["a"]}},
    "listTags": {"tags.list": {}},
}

_VOLUMES = {
    "createVolume": {"volumes.create": {"name": "other"}},
    "listVolumes": {"volumes.list": {}},
    "getVolume": {"volumes.get": {}},
    "destroyVolume": {"volumes.delete": {}},
    "listVolumeFolder": {"volumeContent.listDir": {"path": "/", "depth": 2}},
    "makeVolumeFolder": {"volumeContent.createDir": {"path": "/a/b", "force": True, **_OWNER}},
    "statVolumeFile": {"volumeContent.stat": {"path": PATH}},
    "changeVolumeFile": {"volumeContent.updateMetadata": {"path": PATH, **_OWNER}},
    "readVolumeFile": {"volumeContent.readFile": {"path": PATH}},
    "writeVolumeFile": {
        "volumeContent.writeFile": {"path": PATH, "content": _DATA, "force": True, **_OWNER}
    },
    "removeVolumeFile": {"volumeContent.remove": {"path": PATH}},
}

_SECRETS = {
    "createSecret": {"secrets.create": {"name": "other", "value": "é", "metadata": _METADATA}},
    "updateSecret": {"secrets.update": {"value": "é", "metadata": _METADATA}},
    "getSecret": {"secrets.get": {}},
    "listSecrets": {"secrets.list": {"limit": 5}},
    "destroySecret": {"secrets.delete": {}},
}

ACTIONS: dict[str, dict[str, Json]] = (
    _SANDBOXES | _COMMANDS | _FILES | _CODE | _TEMPLATES | _VOLUMES | _SECRETS
)
