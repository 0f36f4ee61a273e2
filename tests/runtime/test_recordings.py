"""Every reply recorded from envd 0.6.13 is read to its recorded values."""

import base64
import json

import pytest

from support.calls import BOX
from support.programs import ROOT
from support.scripted import reply
from support.specs import bindings

LINES = (ROOT / "tests" / "data" / "envd-exchanges.jsonl").read_text().splitlines()
EXCHANGES = [json.loads(line) for line in LINES]
OPERATIONS = {each["route"]: each["id"] for each in bindings() if each["host"] == "envd"}
# envd has no such method, so the recording stands for an older envd that lacks one of ours.
OPERATIONS["POST /process.Process/Nope"] = "process.list"
REQUESTS = {
    "files.download": {"path": "a"},
    "files.upload": {"path": "a", "content": ""},
    "files.compose": {"source_paths": ["a"], "destination": "b"},
}


def operation_of(exchange):
    request = exchange["request"]
    return OPERATIONS[f"{request['method']} {request['path'].partition('?')[0]}"]


def needs_a_socket(exchange):
    """libcurl undoes Content-Encoding, and bytes need a call's sink."""
    is_rpc = operation_of(exchange).startswith(("process.", "filesystem."))
    return not is_rpc or "Content-Encoding" in exchange["response"]["headers"]


def recordings(over_a_socket):
    chosen = [each for each in EXCHANGES if needs_a_socket(each) == over_a_socket]
    return pytest.mark.parametrize("exchange", chosen, ids=lambda each: each["name"])


def check_failure(answer, recorded):
    said = recorded if isinstance(recorded, dict) else {"message": recorded or ""}
    assert said["message"].strip() in answer["error"]["message"]
    assert answer["error"]["code"] == (said["code"] if isinstance(said.get("code"), str) else "")


def check_stream(answer, exchange):
    messages = [frame["decoded"] for frame in exchange["frames"] if not frame["flags"] & 2]
    closing = next((frame["decoded"] for frame in exchange["frames"] if frame["flags"] & 2), None)
    is_client_stream = operation_of(exchange) == "process.streamInput"
    assert ([answer["result"]] if is_client_stream else answer["events"]) == messages
    if closing is None:
        assert answer["error"]["kind"] == "incomplete"
    elif closing:
        check_failure(answer, closing["error"])
    else:
        assert answer["status"] == 200


def expected_result(exchange):
    response = exchange["response"]
    if operation_of(exchange) != "files.download":
        decoded = response["decoded"] or {}
        return {"items": decoded} if isinstance(decoded, list) else decoded
    result = {"content": base64.b64encode(response["decoded"].encode()).decode()}
    span = response["headers"].get("Content-Range")
    return result | ({"contentRange": span} if span else {})


def check(answer, exchange):
    response = exchange["response"]
    if "frames" in exchange:
        check_stream(answer, exchange)
    elif response["status"] >= 300:
        check_failure(answer, response["decoded"])
    else:
        assert answer["status"] == response["status"]
        assert answer["result"] == expected_result(exchange)


@recordings(over_a_socket=False)
def test_an_rpc_reply_however_it_is_split(driver, exchange):
    response = exchange["response"]
    body = base64.b64decode(response["body_b64"])
    answer = driver.replay(operation_of(exchange), response["status"], response["headers"], body)
    assert answer["splits_that_differ"] == []
    check(answer, exchange)


@recordings(over_a_socket=True)
def test_a_rest_or_gzipped_reply(client, host, exchange):
    response, operation = exchange["response"], operation_of(exchange)
    body = base64.b64decode(response["body_b64"])
    host.script(reply(response["status"], body, response["headers"]))
    check(client.call(operation, BOX | REQUESTS.get(operation, {})), exchange)
