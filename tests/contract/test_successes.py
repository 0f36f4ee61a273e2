"""A request arrives as it was given, and its reply is read as it was sent."""

from collections.abc import Callable

import pytest

from contract.arrival import assert_arrived, codec_of
from contract.cases import Case, with_every_field, with_required_fields
from contract.messages import comparable
from contract.operations import OPERATIONS
from contract.replies import events_in, result_of
from contract.rig import MOST_EVENTS, Rig
from contract.scene import Scene
from contract.tally import SHAPE_ONLY

CASES = [
    case
    for operation in OPERATIONS
    for variant in (*with_every_field(operation), with_required_fields(operation))
    for case in variant.in_each_codec()
]


@pytest.mark.parametrize("case", CASES, ids=str)
def test_success(rig: Rig, case: Case, scene: Scene, record_property: Callable) -> None:
    operation, request = case.operation, rig.request(case, scene)
    exchange = rig.call(case, request, scene.access)
    answer = exchange.answer
    assert "error" not in answer
    record_property(SHAPE_ONLY, exchange.record["shapeOnly"])

    assert_arrived(operation, request, exchange.record)
    if operation.rpc:
        assert codec_of(exchange.record["headers"]["content-type"]) == case.codec

    assert answer["status"] == exchange.reply.status
    assert comparable(answer["result"]) == comparable(result_of(operation, exchange.reply))
    if operation.streams_reply:
        sent = events_in(operation, exchange.reply)[:MOST_EVENTS]
        assert len(sent) > (0 if exchange.record["shapeOnly"] else 1)
        assert comparable(answer["events"]) == comparable(sent)
