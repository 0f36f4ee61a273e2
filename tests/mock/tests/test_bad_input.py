"""Whatever is sent, the answer has E2B's status and shape, and the mock carries on."""

import re
import socket
from pathlib import Path
from typing import Any

import pytest

from e2b_mock.spec.catalogue import Catalogue
from e2b_mock.spec.operation import Operation
from e2b_mock.spec.schema import example
from mock_harness import Mock

OPERATIONS = Catalogue(Path(__file__).resolve().parents[3] / "spec").operations
JSON = {"Content-Type": "application/json"}
ODD_TEXTS = ("", "\0", "\ud800", "../" * 3, "x" * 300)


@pytest.mark.parametrize("path", ["/v2/sandboxes", "/_mock/state"])
@pytest.mark.parametrize("headers", [{}, {"X-API-Key": "e2b_00"}, {"X-API-Key": "junk"}], ids=str)
def test_the_key_is_demanded(mock: Mock, path: str, headers: dict[str, str]) -> None:
    assert mock.send("GET", path, headers=headers).expect(401)["code"] == 401


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"{",
        b"[]",
        b"\xff",
        b"[" * 100_000,
        b'{"templateID": null}',
        b'{"templateID": "base", "timeout": NaN}',
        b'{"templateID": "base", "timeout": 1.5}',
        b'{"templateID": "base", "timeout": 2147483648}',
        b'{"templateID": "base", "metadata": {"a": 1}}',
    ],
    ids=lambda body: str(body[-24:]),
)
def test_a_body_that_breaks_the_spec(mock: Mock, body: bytes) -> None:
    error = mock.send("POST", "/v2/sandboxes", body, mock.key | JSON).expect(400)
    assert error["message"].startswith("validation error:")
    assert len(mock.violations()) == 1


@pytest.mark.parametrize(
    "query",
    [
        "limit=0",
        "limit=x",
        "state=running&state=paused",
        "state=asleep",
        "startedAfter=today",
        "nextToken=%FF",
        "metadata=",
    ],
)
def test_a_bad_query(mock: Mock, query: str) -> None:
    assert mock.api("GET", f"/v2/sandboxes?{query}").expect(400)["code"] == 400


def test_unknown_routes_and_ids(mock: Mock) -> None:
    calls = [("GET", "/nowhere"), ("PUT", "/volumes"), ("GET", "/sandboxes/A_%0A")]
    assert [mock.api(*call).json["code"] for call in calls] == [404, 405, 400]


def test_malformed_http(mock: Mock) -> None:
    with socket.create_connection(("127.0.0.1", mock.port), timeout=30) as connection:
        connection.sendall(b"GET / HTTP/1.1\r\nbad header\r\n\r\n")
        assert b" 400 " in connection.recv(100)


def filled(schema: dict[str, Any], text: str) -> Any:
    """Makes a value with every field set, and the text wherever any string will do."""
    if "properties" in schema:
        return {name: filled(one, text) for name, one in schema["properties"].items()}
    if schema.get("type") == "array":
        return [filled(schema["items"], text)]
    is_free = schema.get("type") == "string" and not {"enum", "format"} & schema.keys()
    return text if is_free else example(schema)


def odd_bodies(operation: Operation, text: str) -> list[Any]:
    if operation.rpc:
        fields = operation.rpc.request.DESCRIPTOR.fields
        return [{field.name: text for field in fields if field.type == field.TYPE_STRING}]
    if not operation.json_body:
        return [None]
    least = example(operation.json_body) | ({"templateID": "base"})
    return [least | {name: value} for name, value in filled(operation.json_body, text).items()]


@pytest.mark.parametrize("text", ODD_TEXTS, ids=lambda text: ascii(text[:6]))
def test_odd_strings_break_no_operation(mock: Mock, text: str) -> None:
    """The fixture fails this test too, if any handler raises or breaks the spec."""
    quoted = "".join(f"%{byte:02X}" for byte in text.encode(errors="surrogatepass"))
    volume = mock.api("POST", "/volumes", {"name": f"odd{ODD_TEXTS.index(text)}"}).json
    sandbox, statuses = mock.create(timeout=3600), set()
    headers = {
        "api": mock.key,
        "envd": sandbox.headers(),
        "volume": {"Authorization": f"Bearer {volume['token']}"},
    }
    for operation in (one for one in OPERATIONS if one.host in headers):
        known = {"volumeID": volume["volumeID"], "sandboxID": mock.create().id}
        ids = known if operation.id != "volumes.delete" else {}
        path = re.sub(r"\{(\w+)\}", lambda name, ids=ids: ids.get(name[1], quoted), operation.path)
        names = [one["name"] for one in operation.parameters if one["in"] == "query"]
        for url in [path, *(f"{path}?{name}={quoted}" for name in names)]:
            for body in odd_bodies(operation, text):
                statuses.add(mock.send(operation.method, url, body, headers[operation.host]).status)
    assert {200, 400, 404} <= statuses
