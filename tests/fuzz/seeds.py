"""Where fuzzing starts: values made from the specs, envd's recorded replies, and a few files."""

import base64
import gzip
import itertools
import json
import struct
from collections.abc import Callable, Iterator
from typing import Any

import yaml
from google.protobuf import json_format, struct_pb2

from contract.operations import JSON_LINES, OPERATIONS
from contract.samples import edge_values
from contract.schemas import Schema
from support.mcp import MODERN_META
from support.programs import ROOT

Seeds = Iterator[bytes]

KEY = "e2b_" + "f00d" * 10
DOCKERFILE = """\
# escape=\\
ARG VERSION=12
FROM --platform=linux/amd64 debian:${VERSION} AS only
ENV A="x y" B='z$' PATH=/opt:$PATH
ENV OLD two  "words"
WORKDIR /srv/${B:-app}/${A:+set}
COPY --chown=me:us --chmod=755 a ["b"] /d/
ADD ["with space", "$A"]
RUN --mount=type=cache echo one \\
    # A comment
    && echo é
RUN cat <<-"A" <<B
\t#!/bin/sh
\tA
$A
B
COPY <<EOF /etc/motd
$VERSION
EOF
USER root
ENTRYPOINT ["sh", "-c"]
CMD echo it's
"""


def _named(name: str, content: bytes | str) -> bytes:
    return f"{name}\n".encode() + (content.encode() if isinstance(content, str) else content)


def _text(value: Any) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def _samples(schema: Schema | None) -> list[Any]:
    return edge_values(schema)[-4:] if schema else []


def _http(status: int, headers: dict[str, str], body: bytes | str) -> bytes:
    head = [f"HTTP/1.1 {status}", *(f"{name}: {value}" for name, value in headers.items())]
    return _named("\n".join(head) + "\n", body)


def _recorded(rpcs: bool) -> Seeds:
    routes = {f"{one.method} {one.path}": one for one in OPERATIONS if one.host == "envd"}
    for line in (ROOT / "tests" / "data" / "envd-exchanges.jsonl").read_text().splitlines():
        request, reply = (json.loads(line)[part] for part in ("request", "response"))
        operation = routes.get(f"{request['method']} {request['path'].partition('?')[0]}")
        if operation and bool(operation.rpc) == rpcs:
            body = base64.b64decode(reply["body_b64"])
            yield _named(operation.id, _http(reply["status"], reply["headers"], body))


def for_json() -> Seeds:
    yield _named("any", r'[-0.5e+3,"\ud83d\ude00\u0000\ud800",{"a":[true,null]},1E400]')
    for one in OPERATIONS:
        for value in _samples(one.sends) + _samples(one.receives):
            yield _named(one.id, _text(value))


def for_protobuf() -> Seeds:
    for one in (one for one in OPERATIONS if one.rpc):
        for kind, schema in (one.rpc.request, one.sends), (one.rpc.reply, one.receives):
            for value in edge_values(schema):
                yield _named(one.id, json_format.ParseDict(value, kind()).SerializeToString())


def for_protobuf_struct() -> Seeds:
    value = {"a\0é": [None, True, False, -0.0, 1e300, 0.1, "\0😀", {}, [[]]], "": {"b": "c"}}
    for kind in struct_pb2.Struct, struct_pb2.Value:
        yield json_format.ParseDict(value, kind()).SerializeToString(deterministic=True)


def for_connect() -> Seeds:
    yield from _recorded(rpcs=True)
    closing = _text({"error": {"code": "unauthenticated", "message": f"bad key {KEY}"}})
    for event in b"\n\4\n\2\b\7", bytes(2000):
        frames = (1, gzip.compress(event, mtime=0)), (2, closing.encode())
        body = b"".join(struct.pack(">BI", flags, len(data)) + data for flags, data in frames)
        yield _named("process.start", _http(200, {"Content-Type": "proto"}, body))


def for_ndjson() -> Seeds:
    for one in OPERATIONS:
        if one.reply_media == JSON_LINES:
            lines = list(map(_text, edge_values(one.receives)))
            for first, second in itertools.pairwise(lines):
                yield _named(one.id, _http(200, {}, f"{first}\r\n\n{second}\n"))
    refusal = _text({"code": 429, "message": f"not {KEY}", "error_code": "busy"})
    retry = {"Retry-After": "1", "Should-Retry": "true"}
    yield _named("sandboxes.create", _http(429, retry, refusal))
    yield _named("sandboxes.list", _http(100, {}, _http(200, {"X-Next-Token": "a"}, "[]")))
    yield from _recorded(rpcs=False)


def _task_arguments() -> Iterator[tuple[str, dict[str, Any]]]:
    plain = {"string": "a", "integer": 1000, "boolean": True, "object": {"a": "b"}, "array": ["a"]}
    spec = yaml.safe_load((ROOT / "spec" / "tools.yml").read_text())

    def sample(schema: Schema) -> Any:
        schema = spec["shared"].get(schema.get("$ref", "").rpartition("/")[2], schema)
        return schema["enum"][0] if "enum" in schema else plain[schema["type"]]

    for name, tool in spec["tools"].items():
        yield name, {key: sample(each) for key, each in tool["arguments"]["properties"].items()}


def for_tool_arguments() -> Seeds:
    for name, arguments in _task_arguments():
        yield _named(name, _text(arguments))
    for one in OPERATIONS:
        for value in _samples(one.inputs):
            names = {each.key: "a" for each in one.parameters_in("sandbox", "path")}
            yield _named(one.id, _text(value | names))


def for_mcp() -> Seeds:
    def message(id_: Any, method: str, **params: Any) -> dict[str, Any]:
        named = {"id": id_} if id_ else {}
        return {"jsonrpc": "2.0", **named, "method": method, "params": params}

    def session(*messages: Any) -> bytes:
        return "\n".join(map(_text, messages)).encode()

    asks = {"elicitation": {"form": {}}}
    hello = message(1, "initialize", protocolVersion="2025-03-26", capabilities=asks)
    meta = MODERN_META | {"io.modelcontextprotocol/clientCapabilities": asks, "progressToken": 1}
    yes = {"action": "accept", "content": {"confirm": True}}
    kill = {"name": "sandboxes_kill", "arguments": {"sandboxID": "a"}}
    yield session(hello, [message(2, "ping"), message("b", "tools/call", **kill)])
    yield session(hello, message(2, "tools/call", **kill), {"id": "a", "result": yes})
    answer = {"requestState": "a", "inputResponses": {"approval": yes}}
    yield session(message(1, "tools/call", **kill, **answer, _meta=meta))
    hidden = {"operation": "sandboxes.kill", "arguments": kill["arguments"]}
    yield session(message(1, "tools/call", name="api_call", arguments=hidden, _meta=meta))
    for method in "tools/list", "server/discover", "subscriptions/listen":
        yield session(message(1, method, _meta=meta))
    aliases = "e2b-pause-sandbox", "e2b-set-sandbox-timeout"
    for name, arguments in [
        *_task_arguments(),
        *((each, {"sandboxID": "a", "body": "{}"}) for each in aliases),
    ]:
        call = message(2, "tools/call", name=name, arguments=arguments)
        yield session(call, message(None, "notifications/cancelled", requestId=2))


def for_dockerfile() -> Seeds:
    yield DOCKERFILE.encode()
    yield DOCKERFILE.replace("\\", "`").replace("\n", "\r\n").encode("utf-8-sig")
    yield "FROM a\nRUN 😀".encode("utf-16")


def for_ignore() -> Seeds:
    rules = "# none\n**/*.log\n!a/keep?.log\n/b/../[^a-cé]\\*\n**.o\n a \n"
    yield _named("a/keep1.log", rules)
    yield _named("./é/x/../y.o", rules.replace("\n", "\r\n").encode("utf-16"))


def for_links() -> Seeds:
    saved = (ROOT / "tests" / "mcp" / "hosting" / "links-format-1.json").read_text()
    yield saved.encode()
    yield json.dumps(json.loads(saved), indent=1).replace("\n", "\r\n").encode("utf-8-sig")


def for_pages() -> Seeds:
    yield "a=1+2&b=%3Cb%3E%E2%80%AE&&c&=<i x='\u202e'>".encode() + b"\x1b\xff"
    addresses = ["https://a.test/b?c=d", "http://localhost:1/", "http://[::1]/", "app://x/y"]
    yield _text({"client_name": "é", "redirect_uris": addresses}).encode()


def for_job_records() -> Seeds:
    def records(*items: tuple[str, int, str]) -> bytes:
        return "".join(
            f"{name} {number} {len(text)}\n{text}" for name, number, text in items
        ).encode()

    job = [("job", 1700000000, "a1"), ("command", 0, "make"), ("exited", 7, "")]
    yield records(*job, *job)
    yield records(
        *job,
        ("out-total", 9, ""),
        ("out", 0, "ab"),
        ("out", 2, "c"),
        ("out-tail", 7, "de"),
        ("err-total", 0, ""),
        ("gap", 0, ""),
    )


def for_terminal() -> Seeds:
    yield "10%\r\x1b[K\x1b[1;31m日本e\u0301\x1b[0m\tb\b\r\n".encode()
    yield b"ab\r\nc\x1b]0;title\a\x1b[2A\x1b[3P\x1b[2@"
    yield b"\x1b[?1049h\x1b[499;119Hab\x1b[9b\x1b[2L\x1b[3M\x1b7\x1b[1J\x1b8\x1b[4X\x1b[?1049l\x1bc"


def for_pattern() -> Seeds:
    yield b"(?i)^\\(Pdb\\) $|\\bready\\s+\\d{1,4}\nx\nReady 80"
    yield "(?P<a>[^\\W[:digit:]é-ë]|\\x41.)*?\\u2713+\\B\nAé✓✓".encode()


def seeds_of(target: str) -> list[bytes]:
    make: Callable[[], Seeds] = globals()[f"for_{target}"]
    return list(make())
