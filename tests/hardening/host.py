"""Prepared replies for story.c, since it is played far too often for the mock."""

import base64
import subprocess

from slow.bench.replies import EnvdReplies
from slow.bench.workload import sandbox
from support.programs import BUILD, environment, pointed_at
from support.scripted import KEY, ScriptedServer, Step, reply

START, DOWNLOAD = "/process.Process/Start", "/files"
FILE = b"the whole file"


def chunked(pieces: list[bytes], headers: dict[str, str]) -> bytes:
    fields = headers | {"Transfer-Encoding": "chunked"}
    head = "HTTP/1.1 200 OK\r\n" + "".join(f"{name}: {text}\r\n" for name, text in fields.items())
    return f"{head}\r\n".encode() + b"".join(b"%x\r\n%s\r\n" % (len(p), p) for p in [*pieces, b""])


def command_stream(codec: str) -> bytes:
    envd = EnvdReplies(codec)
    output = [envd.event(data={"stdout": base64.b64encode(t).decode()}) for t in (b"one, ", b"two")]
    frames = [envd.started, *output, envd.event(end={"exitCode": 7, "exited": True}), envd.closing]
    return chunked(frames, {"Content-Type": f"application/connect+{codec}"})


class Story:
    """Each path's steps are taken in turn, and the last one repeats."""

    def __init__(self, host: ScriptedServer, codec: str = "proto") -> None:
        self.variables = pointed_at(host.url) | {"E2B_API_KEY": KEY, "E2B_RPC_CODEC": codec}
        created = sandbox(0) | {"envdAccessToken": "0" * 64}
        self.steps: dict[str, list[Step]] = {
            "/v2/sandboxes": [reply(201, created)],
            START: [command_stream(codec)],
            DOWNLOAD: [reply(200, FILE)],
            f"/sandboxes/{created['sandboxID']}": [reply(204)],
        }
        host.next_step = lambda request: self._answer(request.target.partition("?")[0])

    def _answer(self, path: str) -> Step:
        steps = self.steps.get(path, [reply(404, {"code": "not_found", "message": "it has ended"})])
        return steps.pop(0) if len(steps) > 1 else steps[0]

    def play(self, program: str, *arguments: int) -> list[str]:
        command = [BUILD / "bin" / f"e2b-story-{program}", *map(str, arguments)]
        ended = subprocess.run(
            command, env=environment(self.variables), capture_output=True, text=True, timeout=240
        )
        assert (ended.returncode, ended.stderr) == (0, ""), ended.stdout[-300:] + ended.stderr
        return ended.stdout.splitlines()
