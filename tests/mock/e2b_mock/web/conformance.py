"""Holds a call's request and reply to the spec, and notes what it finds in the log."""

import contextlib

from ..spec import requests
from ..spec.operation import Operation
from ..spec.schema import Schema, example, problems, undeclared
from .call import Call
from .journal import Record
from .reply import Reply, json_reply


async def read_request(call: Call, operation: Operation) -> None:
    """Fills in the call's parameters and body, or raises InvalidRequestError."""
    record = call.record
    declared = {one["name"] for one in operation.parameters if one["in"] == "query"}
    record.undeclared += [f"query.{name}" for name in call.query if name not in declared]
    given = {
        "path": {name: [value] for name, value in call.path_values.items()},
        "header": {name: [value] for name, value in record.headers.items()},
        "query": call.query,
    }
    call.parameters = requests.read_parameters(operation, given)
    if operation.json_body is not None:
        data = await call.read()
        with contextlib.suppress(requests.InvalidRequestError):
            record.decoded = requests.read_json(data)
        call.body = requests.read_body(operation, call.content_type, data)
        record.undeclared += undeclared(operation.json_body, call.body, "body")


def check_reply(record: Record, operation: Operation, reply: Reply) -> None:
    response = operation.responses.get(str(reply.status), operation.responses.get("default"))
    if response is None:
        # E2B's specs leave out many errors that it gives, and the 206 for a range.
        if reply.status < 300 and reply.status != 206:
            record.blame_reply(f"status {reply.status} is not declared")
        else:
            record.undeclared.append(f"status {reply.status}")
        return
    content = response.get("content", {})
    if reply.value is None or not content:
        may_be_empty = not content or "application/octet-stream" in content
        if not may_be_empty and reply.status < 300 and reply.body == b"":
            record.blame_reply("the body is missing")
        return
    media = content.get(reply.headers["Content-Type"].partition(";")[0])
    if media or reply.status < 300:  # envd labels some JSON as text.
        _check(record, (media or next(iter(content.values()))).get("schema", {}), reply.value)


def check_line(call: Call, line: object) -> None:
    """Checks one line of a streamed reply."""
    if call.record.operation:
        for media in call.record.operation.responses["200"]["content"].values():
            _check(call.record, media["schema"], line)


def shaped_reply(operation: Operation) -> Reply:
    """Answers an operation that the mock has no behaviour for, from its schema alone."""
    status = min((code for code in operation.responses if code.startswith("2")), default="200")
    media = operation.responses.get(status, {}).get("content", {}).get("application/json")
    return json_reply(example(media["schema"]), int(status)) if media else Reply(int(status))


def _check(record: Record, schema: Schema, value: object) -> None:
    for problem in problems(schema, value, "body"):
        record.blame_reply(problem)
    record.undeclared += undeclared(schema, value, "reply")
