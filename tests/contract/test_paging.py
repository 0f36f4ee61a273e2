"""A page iterator asks for each page in turn, keeps its filters, and stops after the last."""

import pytest

from contract.arrival import assert_arrived
from contract.cases import Case, with_every_field
from contract.messages import comparable
from contract.operations import OPERATIONS, Operation
from contract.relay import Reply
from contract.replies import next_cursor, result_of
from contract.rig import Exchange, Rig
from contract.scene import Scene
from contract.schemas import Json


def paged_by(position: str) -> list[Case]:
    paged = [one for one in OPERATIONS if position in one.binding.get("paging", {})]
    return [with_every_field(operation)[0] for operation in paged]


def follow(rig: Rig, operation: Operation, request: Json) -> Exchange:
    rig.connect()
    exchange = rig.observe(lambda: rig.driver.pages(operation.id, request))
    assert "error" not in exchange.answer
    return exchange


def assert_pages(operation: Operation, exchange: Exchange, sent: list[Reply]) -> None:
    assert len(sent) > 1, "the stock is too small to show paging"
    expected = [result_of(operation, reply) for reply in sent]
    assert comparable(exchange.answer["pages"]) == comparable(expected)


@pytest.mark.parametrize("case", paged_by("cursor"), ids=str)
def test_following_cursors(rig: Rig, case: Case, scene: Scene) -> None:
    operation, request = case.operation, case.request(scene)
    del request[operation.cursor]
    exchange = follow(rig, operation, request)

    *cursors, after_last = (next_cursor(operation, reply) for reply in exchange.replies)
    assert not after_last
    positions = [{}, *({operation.cursor: cursor} for cursor in cursors)]
    for record, position in zip(exchange.records, positions, strict=True):
        assert_arrived(operation, request | position, record)
    assert_pages(operation, exchange, exchange.replies)


@pytest.mark.parametrize("case", paged_by("offset"), ids=str)
def test_counting_items(rig: Rig, case: Case, scene: Scene) -> None:
    operation, request = case.operation, case.request(scene)
    exchange = follow(rig, operation, request)

    for record, reply in zip(exchange.records, exchange.replies, strict=True):
        assert_arrived(operation, request, record)
        request[operation.binding["paging"]["offset"]] += len(result_of(operation, reply)["items"])
    *with_items, last = exchange.replies
    assert result_of(operation, last)["items"] == []
    assert_pages(operation, exchange, with_items)
