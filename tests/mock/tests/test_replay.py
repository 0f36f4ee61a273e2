"""Replays what was recorded from a real envd, and expects the same answers, wording aside."""

import base64
import gzip
import http.client
import json
import operator
import re
import time
from pathlib import Path
from typing import Any

import pytest
from google.protobuf import json_format

from e2b_mock.spec.protos import read_operations
from mock_harness import Mock, Sandbox, can_confine, frame, read_frame

ROOT = Path(__file__).resolve().parents[3]
RECORDING = (ROOT / "tests/data/envd-exchanges.jsonl").read_text().splitlines()
EXCHANGES = {exchange["name"]: exchange for exchange in map(json.loads, RECORDING)}
RPCS = {one.path: one.rpc for one in read_operations(ROOT / "spec/envd", "envd")}

NEED_CONFINEMENT = {
    "auth-basic-root": "it prints the user's name and home",
    "proto-start-env": "it prints the home folder",
}
HEADERS = (
    "Accept-Ranges",
    "Connect-Content-Encoding",
    "Content-Disposition",
    "Content-Encoding",
    "Content-Range",
    "Content-Type",
)
VARYING = ("message", "modifiedTime", "pid", "watcherId")


class Replay:
    """One exchange as the mock answers it, in the form in which envd's answer was recorded."""

    def __init__(self, sandbox: Sandbox, exchange: dict[str, Any], body: bytes) -> None:
        request = exchange["request"]
        routing = {name: value for name, value in sandbox.headers().items() if "E2b" in name}
        self.response = sandbox.mock.open(
            request["method"], request["path"], body or None, routing | request["headers"]
        )
        self.rpc = RPCS.get(request["path"])
        self.kind = self.response.headers.get("Content-Type", "")
        self.frames: list[dict[str, Any]] = []
        self.decoded: Any = None

    def read(self, frames: int | None = None) -> None:
        """Reads until there are that many frames, or to the end."""
        if "connect+" not in self.kind:
            data = self.response.read()
            zipped = self.response.headers["Content-Encoding"] == "gzip"
            self.decoded = self._decode(gzip.decompress(data) if zipped else data, "/proto")
            return
        while len(self.frames) != frames and (found := read_frame(self.response)):
            flags, data = found
            data = gzip.decompress(data) if flags & 1 else data
            decoded = json.loads(data) if flags & 2 else self._decode(data, "+proto")
            self.frames.append({"flags": flags, "decoded": decoded})

    def issued(self, field: str) -> Any:
        return self.decoded[field] if self.decoded else start_of(self.frames)[field]

    def _decode(self, data: bytes, binary: str) -> Any:
        if self.kind.endswith(binary):
            return json_format.MessageToDict(self.rpc.response.FromString(data))
        try:
            return json.loads(data)
        except ValueError:
            return data.decode()


def start_of(frames: list[dict[str, Any]]) -> dict[str, Any]:
    return frames[0]["decoded"]["event"]["start"]


def request_body(exchange: dict[str, Any], replays: dict[str, Replay]) -> bytes:
    request, substitute = exchange["request"], exchange.get("replay", {}).get("substitute")
    if not substitute:
        return base64.b64decode(request["body_b64"])
    field = substitute["field"]
    value = json.dumps(replays[substitute["from"]].issued(field))
    text = re.sub(rf'(?<="{field}": )[^,}}]+', value, json.dumps(request["decoded"]))
    messages = json.loads(text if text.startswith("[") else f"[{text}]")
    kind, rpc = request["headers"]["Content-Type"], RPCS[request["path"]]
    parts = [
        json_format.ParseDict(one, rpc.request()).SerializeToString()
        if kind.endswith("proto")
        else json.dumps(one).encode()
        for one in messages
    ]
    return b"".join(map(frame, parts)) if "connect+" in kind else parts[0]


def play(sandbox: Sandbox) -> dict[str, Replay]:
    replays: dict[str, Replay] = {}
    for name, exchange in EXCHANGES.items():
        rules = exchange.get("replay", {})
        time.sleep(rules.get("delay_ms", 0) / 1000)
        replay = replays[name] = Replay(sandbox, exchange, request_body(exchange, replays))
        replay.read(1 if "open_until" in rules else rules.get("disconnect_after_frames"))
        if "open_until" not in rules:
            replay.response.close()
        for earlier in EXCHANGES.values():
            if earlier.get("replay", {}).get("open_until") == name:
                hangs_up = earlier["replay"].get("then") == "disconnect"
                replays[earlier["name"]].read(len(earlier["frames"]) if hangs_up else None)
                replays[earlier["name"]].response.close()
    return replays


def steady(value: Any) -> Any:
    """Replaces what cannot be repeated with its type."""
    if isinstance(value, list):
        return [steady(item) for item in value]
    if not isinstance(value, dict):
        return value
    is_folder = value.get("permissions", "").startswith("d")
    return {
        name: type(member) if name in VARYING else steady(member)
        for name, member in value.items()
        if not (is_folder and name == "size")
    }


def joined(frames: list[dict[str, Any]]) -> list[Any]:
    """Joins neighbouring frames of one output, whose boundaries are a matter of timing."""
    result: list[Any] = []
    for one in frames:
        data = one["decoded"].get("event", {}).get("data")
        if not data:
            result.append([one["flags"], None, steady(one["decoded"])])
            continue
        [(output, text)] = data.items()
        if result[-1][1] != output:
            result.append([one["flags"], output, b""])
        result[-1][2] += base64.b64decode(text)
    return result


def comparable(name: str, status: int, decoded: Any, frames: list[dict[str, Any]]) -> Any:
    if name == "metrics":
        return sorted(decoded)
    if status >= 400 and isinstance(decoded, str):
        return bool(decoded)
    events = joined(frames)
    if name == "proto-start-env":  # A map's order is not defined.
        events[1][2] = sorted(events[1][2].splitlines())
    if name == "json-start-missing-binary":  # The words are nice's, and vary with its version.
        events[1][2] = b"no-such-binary" in events[1][2]
    return events or steady(decoded)


def headers_of(status: int, headers: http.client.HTTPMessage | dict[str, str]) -> dict[str, Any]:
    # aiohttp labels even an empty body.
    return {name: headers.get(name) for name in HEADERS if status != 415}


def answers(name: str, replay: Replay) -> tuple[Any, Any]:
    """Returns the mock's answer and envd's."""
    recorded, response = EXCHANGES[name]["response"], replay.response
    status, frames = recorded["status"], EXCHANGES[name].get("frames", [])
    ours = comparable(name, status, replay.decoded, replay.frames)
    theirs = comparable(name, status, recorded.get("decoded"), frames)
    return (
        (response.status, headers_of(status, response.headers), ours),
        (status, headers_of(status, recorded["headers"]), theirs),
    )


def is_excused(name: str) -> bool:
    return name in NEED_CONFINEMENT and not can_confine()


@pytest.fixture(scope="module")
def replays(module_mock: Mock) -> dict[str, Replay]:
    """The script relies on pauses of 100 ms, which a busy machine can miss.

    So it is played up to three times, and each exchange keeps its first answer that matches.
    """
    kept: dict[str, Replay] = {}
    unmatched = set(EXCHANGES)
    for _ in range(3):
        # The recording was made outside a real sandbox, with a token of our choosing.
        sandbox = module_mock.create(envVars={"E2B_SANDBOX": "false"})
        token = {"sandboxID": sandbox.id, "envdAccessToken": "test-token"}
        module_mock.api("POST", "/_mock/token", token).expect(204)
        kept |= {name: one for name, one in play(sandbox).items() if name in unmatched}
        unmatched = {
            name
            for name in unmatched
            if not is_excused(name) and operator.ne(*answers(name, kept[name]))
        }
        if not unmatched:
            break
    return kept


@pytest.mark.parametrize("name", EXCHANGES)
def test_the_mock_answers_as_envd_did(replays: dict[str, Replay], name: str) -> None:
    if is_excused(name):
        pytest.skip(f"needs confinement: {NEED_CONFINEMENT[name]}")
    ours, theirs = answers(name, replays[name])
    assert ours == theirs


def test_the_whole_recording_draws_no_wrong_reply(module_mock: Mock, replays: dict) -> None:
    assert len(replays) == 99
    assert [text for text in module_mock.violations() if text.startswith("reply")] == []
