"""host's wait, and file_url."""

import json
import subprocess
import time
from datetime import datetime
from urllib.parse import parse_qs, urlsplit

import pytest

from mock_harness import eventually
from support.agent import Agent
from support.calls import is_open
from support.programs import BUILD, environment
from support.settings import harsh_mock

FORM = b'--b\r\nContent-Disposition: form-data; name="file"; filename="x"\r\n\r\nsent\r\n--b--\r\n'
NAME = "a b&c=é#?.txt"


def fetch(mock, url, method="GET"):
    parts = urlsplit(url)
    headers = {"Host": parts.netloc, "Content-Type": "multipart/form-data; boundary=b"}
    return mock.send(
        method, f"{parts.path}?{parts.query}", FORM if method == "POST" else None, headers
    )


def test_host_answers_once_the_port_opens_and_waits_no_longer_than_it_may(serve, mock, label):
    agent = Agent(serve("--max-wait-ms=600000"), label).create()
    waiting = agent.server.begin_call("host", sandbox=label, port=8123, waitMs=600_000)
    eventually(lambda: is_open(mock, "process.start"))
    agent.call("exec", cmd="socat TCP-LISTEN:8123,bind=127.0.0.1 /dev/null", waitMs=0)
    assert agent.server.outcome_of(waiting)["listening"]
    hasty = Agent(serve("--max-wait-ms=1"), label)
    assert not hasty.call("host", port=8124, waitMs=600_000)["listening"]


@pytest.fixture
def punctual_mock():
    """Its clock, unlike the shared one's, has not been moved."""
    with harsh_mock() as running:
        yield running


def test_a_url_moves_one_file_in_one_direction_for_five_minutes(punctual_mock, serve):
    mock = punctual_mock
    agent = Agent(serve(**mock.variables), "lab").create(cwd="/home/user/app")
    up, down = (agent.call("file_url", path=NAME, direction=way) for way in ("upload", "download"))
    assert fetch(mock, up["url"], "POST").status == 200
    assert agent.call("read_file", path=f"/home/user/app/{NAME}")["content"] == "sent"
    assert fetch(mock, down["url"]).body == b"sent"

    assert mock.get(f"/sandboxes/{agent.id}")["envdAccessToken"] not in json.dumps([up, down])
    assert (fetch(mock, up["url"]).status, fetch(mock, down["url"], "POST").status) == (401, 401)
    assert fetch(mock, down["url"].replace(".txt", ".md")).status == 401
    assert "user" in agent.failure("file_url", path="a", direction="download", user="write:root")

    expiry = datetime.fromisoformat(down["expiresAt"].replace("Z", "+00:00")).timestamp()
    signed = int(parse_qs(urlsplit(down["url"]).query)["signature_expiration"][0])
    assert expiry <= signed <= time.time() + 300
    mock.advance(301)
    assert fetch(mock, down["url"]).status == 401


def test_a_url_is_policed_as_the_write_or_the_read_that_it_allows(serve, mock, agent):
    def allowed(sandbox, *flags):
        server = serve(*flags)
        calls = {
            way: server.begin_call("file_url", sandbox=sandbox, path="a", direction=way)
            for way in ("upload", "download")
        }
        return [way for way in calls if not server.reply_to(calls[way])["result"].get("isError")]

    stranger = mock.create().id
    assert allowed(agent.id, "--mode=read") == ["download"]
    assert allowed(agent.id, "--mode=strict") == ["download"]
    assert allowed(agent.id, "--mode=strict", "--allow=write_file") == ["upload", "download"]
    assert allowed(agent.id, "--mode=open", "--deny=write_file") == ["download"]
    assert allowed(agent.id, "--deny=files_download", "--allow=file_url") == ["upload"]
    assert allowed(stranger) == ["download"]
    assert allowed(stranger, "--allow=file_url") == ["upload", "download"]


def test_the_log_of_requests_has_no_signature(mock, agent):
    arguments = json.dumps({"sandbox": agent.id, "path": "a", "direction": "download"})
    ended = subprocess.run(
        [BUILD / "bin" / "e2b-mcp", "call", "file_url", arguments],
        env=environment(mock.variables | {"E2B_LOG": "1"}),
        capture_output=True,
        text=True,
        check=True,
    )
    assert "signature=v1_" in ended.stdout
    assert (agent.id in ended.stderr, "v1_" in ended.stderr) == (True, False)
