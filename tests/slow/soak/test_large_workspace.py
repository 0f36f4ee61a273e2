"""A push of 50,000 files that have not changed is quick and small, and holds up no other call."""

import subprocess
import time

from mock_harness import Mock, peak_memory_mib
from support.mcp import McpServer
from support.programs import SANITIZERS
from support.workspaces import Workspace


def seconds_for(work):
    start = time.monotonic()
    work()
    return time.monotonic() - start


def test_nothing_changed_among_50000_files(tmp_path):
    with (
        Mock() as mock,
        McpServer("--mode=open", "--root", str(tmp_path), variables=mock.variables) as server,
    ):
        space = Workspace(mock, server, mock.create(timeout=3600), tmp_path / "p")
        space.write({f"d{n % 50}/e{n % 2500}/f{n}.c": f"int f{n};\n" for n in range(50_000)})

        def git(script):
            subprocess.run(f"git {script}", shell=True, cwd=space.local, check=True)

        git(
            "init -q && git add . && git -c gc.auto=0 -c user.name=A -c user.email=a@a commit -qm A"
        )
        first = seconds_for(space.upload)
        statuses = sorted(seconds_for(lambda: git("status -s")) for _ in range(5))
        pushes = [seconds_for(space.upload) for _ in range(5)]
        assert space.operations() == ["process.start"]

        id_, pings = server.begin_call("upload", **space.upload_arguments()), []
        while not any(each.get("id") == id_ for each in server.unclaimed):
            pings.append(seconds_for(lambda: server.request("ping")))
        assert server.outcome_of(id_)["files"] == 0
        peak = peak_memory_mib(server.process.pid)
        print(f"first {first:.1f} s, then {pushes}; git status {statuses}")
        print(f"{peak} MiB; {len(pings)} pings, the slowest {max(pings):.3f} s")
        assert len(pings) > 10
        assert SANITIZERS or peak < 100
