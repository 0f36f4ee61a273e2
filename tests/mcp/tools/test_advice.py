"""A failure's advice fits its cause, and no failure repeats the key."""

import pytest

from support.agent import Agent


def test_the_teams_limit_advises_freeing_a_sandbox(serve, mock, label):
    agent = Agent(serve(), label).create()
    agent.call("pause")
    mock.create()
    mock.configure(maxSandboxes=1)
    for failure in (agent.server.failure("create_sandbox"), agent.failure("list_files")):
        assert ("pause or kill" in failure, "Wait" in failure) == (True, False)


@pytest.mark.parametrize(
    ("status", "message", "waits"),
    [
        (429, "rate limit exceeded", True),
        (503, "busy", True),
        (500, "bad", False),
        (403, "", False),
    ],
)
def test_waiting_is_advised_only_where_it_helps(server, mock, status, message, waits):
    body = {"code": status, "message": message}
    headers = {"Retry-After": "0"} if waits else {}
    mock.fault("sandboxes.list", "reply", status=status, body=body, headers=headers, times=20)
    assert ("Wait" in server.failure("list_sandboxes")) == waits


def test_a_silent_daemon_is_not_blamed_on_the_template(agent, mock):
    mock.fault("filesystem.listDir", "break", times=20)
    assert "code-interpreter" not in agent.failure("list_files")


def test_an_error_from_a_sandbox_does_not_repeat_the_key(agent, mock):
    key = mock.variables["E2B_API_KEY"]
    failures = [agent.failure("read_file", path=key), agent.failure("exec", cmd="true", cwd=key)]
    assert [(key in each, "[redacted]" in each) for each in failures] == [(False, True)] * 2
