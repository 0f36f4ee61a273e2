"""A local folder and its copy in a sandbox, in each of which a test runs git."""

import os
import secrets
import shlex
import subprocess

import pytest

from support.calls import forget_requests
from support.mcp import McpServer

ORIGIN = "init ../origin; (cd ../origin; save a; mkdir d; save d/b; save a 2; git tag -am One v1)\n"
LOCAL_GIT = {"GIT_CONFIG_GLOBAL": "/dev/null", "GIT_CONFIG_NOSYSTEM": "1"}
# What both sides' scripts begin with.
PRELUDE = """set -e
export GIT_{AUTHOR,COMMITTER}_NAME=Ann GIT_{AUTHOR,COMMITTER}_EMAIL=ann@example.com
export GIT_ALLOW_PROTOCOL=file LC_ALL=C
init() { git init -q -b main "$@"; }
save() { echo "${2:-$1}" >"$1"; git add -- "$1"; git commit -qm "Save $1"; }
"""
STATE = """git status --porcelain=v2 --branch; git ls-files -sv; git submodule status --recursive
git for-each-ref --format='%(objectname) %(refname) %(symref) %(upstream)' | cat -v
git log --all --format='%H %P %s'; git rev-parse -q --verify MERGE_HEAD || true"""


class Project:
    def __init__(self, server, sandbox, folder):
        self.server = server
        self.sandbox = sandbox
        self.folder = folder
        self.remote = f"/home/user/{secrets.token_hex(4)}"
        folder.mkdir()

    def here(self, script):
        ended = subprocess.run(
            ["bash", "-c", PRELUDE + script],
            cwd=self.folder,
            env=os.environ | LOCAL_GIT,
            capture_output=True,
            text=True,
        )
        assert ended.returncode == 0, ended.stderr
        return ended.stdout

    def there(self, script):
        # By a relative path, which an unconfined mock maps too.
        return self.sandbox.run(
            f"{PRELUDE}cd {os.path.relpath(self.remote, '/home/user')}\n{script}"
        )

    def arguments(self):
        return {"sandbox": self.sandbox.id, "localPath": str(self.folder), "path": self.remote}

    def push(self, **more):
        return self.server.call("upload", **self.arguments(), **more).get("note", "")

    def check_same(self, inside="."):
        script = f"cd {shlex.quote(inside)}; {STATE}"
        assert self.there(script) == self.here(script)
        self.there(f"cd {shlex.quote(inside)}; git fsck --no-dangling")

    def litter(self):
        return self.there(
            "find . -name '.e2b-*' -o -name '*.lock' -o -name 'tmp_*'\n"
            "ls -A ~/../../var/tmp | grep e2b-upload || true"
        )

    def bytes_of_push(self):
        mock = self.sandbox.mock
        forget_requests(mock)
        self.push()
        return sum(request["bodySize"] for request in mock.get("/_mock/requests"))


@pytest.fixture(scope="module")
def pusher(lasting_mock, tmp_path_factory):
    root = str(tmp_path_factory.getbasetemp())
    variables = lasting_mock.variables | LOCAL_GIT
    with McpServer("--mode=open", "--root", root, variables=variables) as server:
        yield server


@pytest.fixture(scope="module")
def shared_sandbox(lasting_mock):
    return lasting_mock.create(timeout=3600)


@pytest.fixture
def project(mock, pusher, shared_sandbox, tmp_path):
    return Project(pusher, shared_sandbox, tmp_path / "project")
