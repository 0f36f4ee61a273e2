"""The tools as REST, and its OpenAPI document."""

import base64
import json
import socket

import jsonschema
import pytest

from mock_harness import eventually
from support.calls import changes_seen, forget_requests
from support.mcp_http import McpHttpServer

JSON = {"Content-Type": "application/json"}


@pytest.fixture(scope="module")
def lasting_site(lasting_mock):
    with McpHttpServer("--max-message-size=100000", variables=lasting_mock.variables) as running:
        yield running


@pytest.fixture
def site(lasting_site, mock):
    return lasting_site


def failure(outcome):
    status, body = outcome
    return status, body["error"]["code"]


def test_a_result_is_the_body_and_an_image_comes_inside_it(site):
    status, made = site.rest("create_sandbox")
    sandbox = {"sandbox": made["sandboxID"]}
    assert (status, site.rest("exec", **sandbox, cmd="exit 3")[1]["exitCode"]) == (200, 3)
    picture = base64.b64encode(b"GIF89a..").decode()
    site.rest("write_file", **sandbox, path="p", content=picture, encoding="base64")
    assert site.rest("read_file", **sandbox, path="p")[1]["imageBlocks"] == [
        {"type": "image", "mimeType": "image/gif", "data": picture}
    ]
    assert site.rest("kill", **sandbox) == (200, {"ok": True})
    assert failure(site.rest("kill", **sandbox)) == (404, "not_found")


@pytest.mark.parametrize(
    ("mode", "statuses"),
    [
        ("read", [200, 403, 403]),
        ("strict", [200, 403, 403]),
        ("cautious", [200, 200, 403]),
        ("open", [200, 200, 200]),
    ],
)
def test_what_a_mode_refuses_or_would_ask_gets_403(
    links, host_links, connect, mock, mode, statuses
):
    token = links.add("a", mock, "--mode", mode)
    client, sandbox = connect(host_links(), token), mock.create()
    forget_requests(mock)
    operations = ["sandboxes.get", "sandboxes.pause", "sandboxes.kill"]
    outcomes = [client.rest(operation, sandboxID=sandbox.id) for operation in operations]
    assert [status for status, _ in outcomes] == statuses
    assert all(failure(each) == (403, "refused") for each in outcomes if each[0] != 200)
    assert changes_seen(mock) == operations[1 : statuses.count(200)]


@pytest.mark.parametrize(
    ("method", "tool", "body", "headers", "expected"),
    [
        ("POST", "exec", b'{"cmd": "true"}', JSON, (400, "invalid_argument")),
        ("POST", "api_health", b"{", JSON, (400, "invalid_argument")),
        ("POST", "api_health", b"[]", JSON, (400, "invalid_argument")),
        ("POST", "api_health", b"{}", {}, (415, "invalid_argument")),
        ("POST", "api_health", b" " * 100_001, JSON, (413, "limit")),
        ("GET", "api_health", None, {}, (405, "invalid_argument")),
        ("POST", "nothing", None, {}, (404, "not_found")),
        ("POST", "", None, {}, (404, "not_found")),
        ("POST", "api_health?link=a", None, {}, (404, "not_found")),
        ("POST", "api_health", None, {"Origin": "https://a.test"}, (403, "permission")),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_request_gets_its_status(site, method, tool, body, headers, expected):
    exchange = site.http(method, f"/v1/tools/{tool}", body, headers)
    assert failure((exchange.status, exchange.messages()[0])) == expected


@pytest.mark.parametrize(("theirs", "ours"), [(401, 502), (409, 409), (429, 429), (500, 502)])
def test_a_failure_of_e2b_gets_a_status_that_does_not_blame_the_callers_token(
    site, mock, theirs, ours
):
    mock.fault("sandboxes.list", "reply", status=theirs, headers={"Should-Retry": "false"})
    exchange = site.http("POST", "/v1/tools/list_sandboxes")
    assert (exchange.status, "Retry-After" in exchange.headers) == (ours, ours == 429)


def test_a_lost_reply_says_that_the_call_may_have_taken_effect(site, mock):
    mock.fault("sandboxes.pause", "reset", afterEffect=True, times=9)
    status, body = site.rest("sandboxes_pause", sandboxID=mock.create().id)
    assert (status, body["error"]["mayHaveTakenEffect"]) == (502, True)


def test_hanging_up_cancels_the_call(site, mock):
    mock.fault("api.health", "stall")
    with socket.create_connection(("127.0.0.1", site.port)) as connection:
        connection.sendall(b"POST /v1/tools/api_health HTTP/1.1\r\nHost: localhost\r\n\r\n")
        eventually(lambda: mock.get("/_mock/streams", operation="api.health"))
    eventually(lambda: not mock.get("/_mock/streams", operation="api.health"))


def test_the_openapi_document_describes_what_the_link_is_offered(links, host_links, connect, mock):
    token = links.add("a", mock, "--toolsets=volumes,api", "--deny=volumes_delete")
    client = connect(host_links(), token)
    (document,) = client.http("GET", "/v1/openapi.json").messages()
    described = {
        path: item["post"]["requestBody"]["content"]["application/json"]["schema"]
        for path, item in document["paths"].items()
    }
    assert described == {
        f"/v1/tools/{name}": tool["inputSchema"]
        for name, tool in client.tools().items()
        if name != "volumes_delete"
    }
    assert (document["openapi"], document["security"]) == ("3.1.0", [{"token": []}])
    jsonschema.validate(client.rest("exec")[1], document["components"]["schemas"]["Error"])
    for reference in json.dumps(document).split('"$ref": "#/components/')[1:]:
        section, name = reference.partition('"')[0].split("/")
        assert name in document["components"][section]
