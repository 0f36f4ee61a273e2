"""For the same action, our bindings and E2B's SDK send the same, but for differences.py."""

import email
import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs

import pytest

from contract.messages import comparable
from contract.operations import BY_ID, MULTIPART
from contract.schemas import Json
from mock_harness import Mock
from slow.interop.requests.actions import ACTIONS, Given
from slow.interop.requests.differences import DIFFERENCES
from slow.interop.requests.resources import make_resources, newest_build_id
from support.driver import Driver

OFFICIAL = Path(__file__).with_name("official.mjs")


def take_requests(mock: Mock) -> list[Json]:
    """A build's archive is left out: it goes to a link, which is not an operation."""
    records = mock.get("/_mock/requests")
    mock.api("DELETE", "/_mock/requests").expect(204)
    return [record for record in records if record["host"] != "upload"]


def filled_in(value: Any, resources: Json) -> Any:
    if isinstance(value, dict):
        return {name: filled_in(member, resources) for name, member in value.items()}
    if isinstance(value, list):
        return [filled_in(item, resources) for item in value]
    return resources[value] if isinstance(value, Given) else value


def call(driver: Driver, name: str, chosen: Json, resources: Json) -> None:
    """The outcome does not matter: the SDK went first, and may have removed the target."""
    operation = BY_ID[name]
    ids = {one.key: Given(one.key) for one in operation.parameters_in("sandbox", "path")}
    request = filled_in(ids | chosen, resources)
    extras = {key: request.pop(key) for key in ("parts", "messages") if key in request}
    token = resources["volumeToken" if operation.host == "volume" else "envdAccessToken"]
    access = {"token": token, "traffic_token": resources["trafficAccessToken"]}
    driver.call(name, request, access=access, stop_after=1, **extras)


def essence_of(record: Json) -> Json:
    """A request as the server understands it: the order of fields and the codec do not count."""
    query = parse_qs(record["query"], keep_blank_values=True)
    return {"target": (record["method"], record["path"], query), "body": body_of(record)}


def body_of(record: Json) -> Any:
    if record["json"] is not None:
        return comparable(record["json"])
    media = record["headers"].get("content-type", "")
    if not media.startswith(MULTIPART):
        return record["bodyBase64"]
    form = email.message_from_string(f"Content-Type: {media}\r\n\r\n{record['body']}")
    return [(part.items(), part.get_payload()) for part in form.get_payload()]


def headers_that_differ(ours: Json, theirs: Json) -> set[str]:
    """The boundary between parts is random."""
    left, right = (
        {(name, value.partition("; boundary=")[0]) for name, value in record["headers"].items()}
        for record in (ours, theirs)
    )
    return {name for name, _ in left ^ right}


def assert_equivalent(ours: Json, theirs: Json) -> None:
    assert essence_of(ours) == essence_of(theirs)
    listed = [each for each in DIFFERENCES if each.applies(theirs)]
    patterns = {name: pattern for each in listed for name, pattern in each.ours.items()}
    assert headers_that_differ(ours, theirs) == set(patterns)
    for name, pattern in patterns.items():
        value = ours["headers"].get(name)
        assert re.fullmatch(pattern, value) if pattern else value is None, name


@pytest.mark.parametrize("action", ACTIONS)
def test_action(mock: Mock, node: Callable, action: str) -> None:
    resources = make_resources(mock)
    take_requests(mock)

    done = node(OFFICIAL, action, json.dumps(resources))
    assert done.returncode == 0, done.stderr
    theirs = take_requests(mock)

    resources["newestBuildID"] = newest_build_id(mock, resources["templateID"])
    take_requests(mock)
    with Driver(mock.variables) as driver:
        assert driver.new_client() == {}
        for operation, chosen in ACTIONS[action].items():
            call(driver, operation, chosen, resources)
    ours = take_requests(mock)

    assert [record["operation"] for record in theirs] == list(ACTIONS[action])
    for our_request, their_request in zip(ours, theirs, strict=True):
        assert_equivalent(our_request, their_request)
