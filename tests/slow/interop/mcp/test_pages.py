"""The pages in Chromium, with the official MCP clients signing in through them."""

import contextlib
import json
import os
import shutil
import signal

import pytest

from support.calls import operations_seen, sandbox_ids
from support.links import PROGRAM, Links
from support.mcp_http import McpHttpServer
from support.pages import Store
from support.programs import free_port
from support.tls import issue_for_loopback


@pytest.fixture
def play(node):
    chromium = shutil.which("chromium")
    assert chromium, "these need chromium on PATH"
    variables = {"CHROMIUM": chromium, "E2B_SCREENSHOTS": os.environ.get("E2B_SCREENSHOTS", "")}
    return lambda *arguments: node(*arguments, **variables)


class Replica(McpHttpServer):
    """The story may kill it."""

    def __exit__(self, *details):
        was_killed = self.process.poll() == -signal.SIGKILL
        with contextlib.suppress(*[AssertionError][:was_killed]):
            super().__exit__(*details)


def test_one_user_over_stdio(play):
    play("pages_alone.mjs", PROGRAM)


@pytest.mark.parametrize("setting", ["invitation", "openid and two replicas"])
def test_a_team(play, mock, tmp_path, setting):
    origin, client_site = f"http://127.0.0.1:{free_port()}", f"http://localhost:{free_port()}"
    links, url = Links(tmp_path / "links.json"), mock.variables["E2B_API_URL"]
    links.run("add", "team", "--no-key", "--api-url", url, "--max-mode=cautious", "--owner=user-1")
    sandboxes = [mock.create(timeout=600).id for _ in range(4)]
    story = {"origin": origin, "clientSite": client_site, "sandboxes": sandboxes}
    story["key"] = mock.variables["E2B_API_KEY"]
    flags = ["--links", links.path, "--approvals", "web", "--sign-in", "--public-url", origin]
    issue_for_loopback(tmp_path)
    story["documentSite"] = f"https://127.0.0.1:{free_port()}"
    flags += ["--client-origin", story["documentSite"]]
    variables = links.variables | {"SSL_CERT_FILE": str(tmp_path / "ca.pem")}

    with contextlib.ExitStack() as running:
        if setting == "invitation":
            story["invitation"] = links.run("invite", "team", "--public-url", origin)
            story["waitsForExpiry"] = True
            flags += ["--approval-seconds", "12"]
            killed = sandboxes[:2]
        else:
            store = running.enter_context(Store())
            story["issuer"] = f"http://localhost:{free_port()}"
            flags += ["--state", store.url, "--oauth-issuer", story["issuer"]]
            flags += ["--oauth-client-id", "pages"]
            variables |= store.variables | {"E2B_MCP_OAUTH_CLIENT_SECRET": "s e:cret"}
            killed = sandboxes[:3]
        replicas = [
            running.enter_context(Replica(*flags, variables=variables))
            for _ in range(1 if setting == "invitation" else 2)
        ]
        story["replicas"] = [{"port": each.port, "pid": each.process.pid} for each in replicas]
        play("pages_team.mjs", json.dumps(story))
        approved = [line for each in replicas for line in each.audit() if line["outcome"] == "ok"]

    assert sorted(line["sandbox"] for line in approved) == sorted(killed)
    assert {line["approver"] for line in approved} <= {"invited:owner", "user-1"}
    assert operations_seen(mock).count("sandboxes.kill") == len(killed)
    assert set(sandboxes) - sandbox_ids(mock) == set(killed)
