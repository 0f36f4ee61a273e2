"""The connection to the sandboxes' host is opened while the API is still answering."""

import pytest

from mock_harness import eventually
from support.calls import forget_requests, is_open, operations_seen


def apart(e2bc, mock):
    """Another name for the mock, so that the API's connection cannot serve both."""
    e2bc.variables["E2B_SANDBOX_URL"] = f"http://localhost:{mock.port}"


@pytest.mark.parametrize(
    ("words", "awaited"),
    [("sandbox exec {id} true", "sandboxes.get"), ("sandbox create --detach", "sandboxes.create")],
)
def test_it_is_opened_meanwhile_with_no_credential(e2bc, mock, lab, words, awaited):
    apart(e2bc, mock)
    forget_requests(mock)
    mock.fault(awaited, "stall")
    with e2bc.start(words.format(id=lab.id)) as process:
        eventually(lambda: is_open(mock, awaited) and len(operations_seen(mock)) == 2)
        process.kill()
    (early,) = (each for each in mock.get("/_mock/requests") if each["operation"] != awaited)
    assert early["headers"]["host"].startswith("localhost")
    assert set(early["headers"]) <= {"host", "user-agent", "accept", "accept-encoding"}


def test_the_command_goes_over_it(e2bc, mock, lab):
    apart(e2bc, mock)
    forget_requests(mock)
    mock.fault("sandboxes.get", "delay", ms=300)
    assert e2bc(f"sandbox exec {lab.id} echo hello") == "hello\n"
    used = {each["path"]: each["connection"] for each in mock.get("/_mock/requests")}
    assert used["/health"] == used["/process.Process/Start"]


def test_nothing_waits_for_it(e2bc, mock, lab):
    apart(e2bc, mock)
    mock.fault("api.health", "stall")
    assert e2bc(f"sandbox exec {lab.id} echo hello") == "hello\n"
    assert "api.health" in operations_seen(mock)
