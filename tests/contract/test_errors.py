"""Each error reaches the caller with its kind, status, code and message.

The mock refuses for real where a wrong credential or id is enough. It is also ordered to send every
documented status, and every Connect code, in the form that the spec gives.
"""

import json
from dataclasses import replace

import pytest

from contract.cases import Case, with_required_fields
from contract.messages import END_OF_STREAM, frames
from contract.operations import JSON, OPERATIONS, Operation
from contract.relay import Reply
from contract.rig import Exchange, Rig
from contract.scene import Scene
from contract.schemas import Json
from contract.values import FOREIGN, MALFORMED, UNKNOWN
from mock_harness import frame
from support.driver import encoded

KINDS = {
    400: "invalid_argument",
    401: "authentication",
    403: "permission",
    404: "not_found",
    406: "invalid_argument",
    408: "timeout",
    409: "conflict",
    413: "invalid_argument",
    422: "invalid_argument",
    429: "rate_limited",
    500: "server",
    502: "unavailable",
    503: "unavailable",
    504: "timeout",
    507: "no_space",
}
# The status is the one that the Connect protocol gives a unary call.
CONNECT_CODES = {
    "aborted": (409, "conflict"),
    "already_exists": (409, "conflict"),
    "canceled": (499, "timeout"),
    "data_loss": (500, "server"),
    "deadline_exceeded": (504, "timeout"),
    "failed_precondition": (400, "invalid_argument"),
    "internal": (500, "server"),
    "invalid_argument": (400, "invalid_argument"),
    "not_found": (404, "not_found"),
    "out_of_range": (400, "invalid_argument"),
    "permission_denied": (403, "permission"),
    "resource_exhausted": (429, "rate_limited"),
    "unauthenticated": (401, "authentication"),
    "unavailable": (503, "unavailable"),
    "unimplemented": (501, "unsupported"),
    "unknown": (500, "server"),
}
MESSAGE = 'the "reason" is é 😀'
RETRY_AFTER_SECONDS = 7

LEAST = [case for one in OPERATIONS for case in with_required_fields(one).in_each_codec()]
DOCUMENTED = [(case, status) for case in LEAST for status in case.operation.errors]
# The interpreter takes a token but does not check it.
GUARDED = [
    case
    for case in LEAST
    if case.operation.needs_credentials and case.operation.host != "interpreter"
]
MISDIRECTED = [
    (replace(case, fields=fields), status)
    for case in LEAST
    for status, table in {400: MALFORMED, 403: FOREIGN, 404: UNKNOWN}.items()
    if (fields := with_required_fields(case.operation, table).fields) != case.fields
]


def status_of(operation: Operation, unary_status: int) -> int:
    """A stream begins with 200, and fails in its last frame."""
    return 200 if operation.rpc and operation.rpc.streams else unary_status


def complaint_in(reply: Reply) -> Json:
    if reply.status == 200:
        return json.loads(frames(reply.body)[-1][1])["error"]
    text = reply.body.decode().strip()
    said = json.loads(text) if text.startswith("{") else {}
    return said if "message" in said else {"message": text or "the server gave no reason"}


def may_have_taken_effect(operation: Operation, kind: str, reply: Reply) -> bool:
    """Only a refusal shows that nothing happened, and none does once messages have been sent."""
    if operation.binding["risk"] == "read" and operation.binding.get("resend", True):
        return False
    if operation.rpc and operation.rpc.client_streams:
        return True
    is_turned_away_by_e2b = reply.status == 503 and not operation.rpc
    return kind in ("no_space", "server", "timeout", "unavailable") and not is_turned_away_by_e2b


def assert_failed(case: Case, exchange: Exchange, kind: str, status: int) -> None:
    assert exchange.reply.status == status
    said = complaint_in(exchange.reply)
    code = said["code"] if isinstance(said.get("code"), str) else ""
    is_in_doubt = may_have_taken_effect(case.operation, kind, exchange.reply)
    warning = "; the request may have taken effect" if is_in_doubt else ""
    expected = {
        "kind": kind,
        "http_status": status,
        "code": code,
        "error_code": said.get("error_code", ""),
        "message": f"{said['message']} ({code or f'HTTP {status}'}){warning}",
        "may_have_taken_effect": is_in_doubt,
        "field": "",
        "retry_after_ms": int(exchange.reply.headers.get("Retry-After", 0)) * 1000,
    }
    assert exchange.answer["error"] == expected


def documented_body(status: int, response: Json) -> Json | str:
    content = response.get("content", {})
    if JSON not in content:
        return MESSAGE if content else ""
    texts = {"message": MESSAGE, "code": "a_word", "error_code": "a_reason"}
    return {
        name: status if schema.get("type") == "integer" else texts.get(name, "a value")
        for name, schema in content[JSON]["schema"]["properties"].items()
    }


def connect_fault(case: Case, code: str, status: int) -> Json:
    error = {"code": code, "message": MESSAGE}
    if not case.operation.rpc.streams:
        return {"status": status, "body": error}
    return {
        "status": 200,
        "headers": {"Content-Type": f"application/connect+{case.codec}"},
        "bodyBase64": encoded(frame(json.dumps({"error": error}).encode(), END_OF_STREAM)),
    }


@pytest.mark.parametrize("case", GUARDED, ids=str)
def test_wrong_credentials(rig: Rig, case: Case, scene: Scene) -> None:
    access = scene.access | {"token": "0123abcd"}
    exchange = rig.call(case, case.request(scene), access, api_key="e2b_0123abcd")
    assert_failed(case, exchange, "authentication", 401)


@pytest.mark.parametrize(("case", "status"), MISDIRECTED, ids=str)
def test_wrong_id(rig: Rig, case: Case, scene: Scene, status: int) -> None:
    exchange = rig.call(case, case.request(scene), scene.access)
    assert_failed(case, exchange, KINDS[status], status_of(case.operation, status))


@pytest.mark.parametrize("case", [case for case in LEAST if case.operation.is_on_sandbox], ids=str)
def test_sandbox_that_is_gone(rig: Rig, case: Case, scene: Scene) -> None:
    exchange = rig.call(case, case.request(scene) | {"sandboxID": "iunknown"}, scene.access)
    assert_failed(case, exchange, "sandbox_not_running", 502)


@pytest.mark.parametrize(("case", "status"), DOCUMENTED, ids=str)
def test_documented_status(rig: Rig, case: Case, scene: Scene, status: int) -> None:
    request, response = case.request(scene), case.operation.errors[status]
    has_wait = "Retry-After" in response.get("headers", {})
    headers = {"Retry-After": str(RETRY_AFTER_SECONDS)} if has_wait else {}
    body = documented_body(status, response)
    exchange = rig.call(
        case, request, scene.access, {"status": status, "headers": headers, "body": body}
    )
    assert_failed(case, exchange, KINDS[status], status)


@pytest.mark.parametrize("case", [case for case in LEAST if case.operation.rpc], ids=str)
def test_connect_codes(rig: Rig, case: Case, scene: Scene) -> None:
    """The codes share a scene, because starting a process for each would take too long."""
    request = case.request(scene)
    for code, (status, kind) in CONNECT_CODES.items():
        exchange = rig.call(case, request, scene.access, connect_fault(case, code, status))
        assert_failed(case, exchange, kind, status_of(case.operation, status))
