"""A body passes through its C struct unchanged, as Python's json and python-protobuf see it."""

import base64
import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import pytest
from google.protobuf import json_format
from hypothesis import HealthCheck, given, settings

from contract.messages import comparable, decoded
from contract.operations import OPERATIONS, Operation
from contract.samples import edge_values, random_values
from contract.schemas import Schema
from support.driver import Driver

QUICK_AND_REPEATABLE = settings(
    max_examples=20,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)


@dataclass
class Body:
    operation: Operation
    is_request: bool

    def __str__(self) -> str:
        return f"{self.operation.id}-{'request' if self.is_request else 'reply'}"

    @property
    def schema(self) -> Schema | None:
        return self.operation.sends if self.is_request else self.operation.receives

    def converted(self, driver: Driver, data: bytes, codec: str) -> dict[str, Any]:
        answer = driver.convert(self.operation.id, data, codec, self.is_request)
        assert "error" not in answer
        return answer


BODIES = [body for one in OPERATIONS for body in (Body(one, True), Body(one, False)) if body.schema]


@pytest.fixture(scope="module")
def driver() -> Iterator[Driver]:
    with Driver() as running:
        yield running


def assert_survives(driver: Driver, body: Body, value: Any) -> None:
    (assert_message_survives if body.operation.rpc else assert_json_survives)(driver, body, value)


def assert_json_survives(driver: Driver, body: Body, value: Any) -> None:
    for is_escaped in (True, False):
        text = json.dumps(value, ensure_ascii=is_escaped)
        assert comparable(body.converted(driver, text.encode(), "json")["json"]) == comparable(
            value
        )


def assert_message_survives(driver: Driver, body: Body, value: Any) -> None:
    kind = body.operation.rpc.request if body.is_request else body.operation.rpc.reply
    message = json_format.ParseDict(value, kind())
    expected = json_format.MessageToDict(message)
    forms = {
        "json": json_format.MessageToJson(message).encode(),
        "proto": message.SerializeToString(),
    }
    for codec, data in forms.items():
        answer = body.converted(driver, data, codec)
        assert comparable(answer["json"]) == comparable(expected)
        assert decoded(kind, base64.b64decode(answer["proto"]), "proto") == expected


@pytest.mark.parametrize("body", BODIES, ids=str)
def test_edge_values(driver: Driver, body: Body) -> None:
    for value in edge_values(body.schema):
        assert_survives(driver, body, value)


@pytest.mark.parametrize("body", BODIES, ids=str)
def test_random_values(driver: Driver, body: Body) -> None:
    @QUICK_AND_REPEATABLE
    @given(random_values(body.schema))
    def survives(value: Any) -> None:
        assert_survives(driver, body, value)

    survives()
