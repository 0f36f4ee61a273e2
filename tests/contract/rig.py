"""The C bindings, connected to the mock through the relay."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from contract.cases import Case
from contract.relay import Relay, Reply
from contract.replies import next_cursor
from contract.scene import Scene
from contract.schemas import Json
from contract.stock import Stock
from mock_harness import PATIENCE_SECONDS
from support.driver import Driver

# Some streams have no end. Those that do are shorter than this.
MOST_EVENTS = 10


@dataclass
class Exchange:
    answer: Any  # What the client made of it.
    records: list[Json]  # The requests, from the mock's log.
    replies: list[Reply]

    @property
    def record(self) -> Json:
        assert len(self.records) == 1, self.answer
        return self.records[0]

    @property
    def reply(self) -> Reply:
        assert len(self.replies) == 1, self.answer
        return self.replies[0]


@dataclass
class Rig:
    stock: Stock
    relay: Relay
    driver: Driver

    def observe(self, action: Callable[[], Any]) -> Exchange:
        mock = self.stock.mock
        mock.api("DELETE", "/_mock/requests").expect(204)
        self.relay.recordings.clear()
        answer = action()
        return Exchange(answer, mock.get("/_mock/requests"), self.relay.take_replies())

    def connect(self, codec: str = "json", **options: Any) -> None:
        """With no retries, one call is one request."""
        options |= {"rpc_codec": codec, "max_retries": 0, "timeout_ms": PATIENCE_SECONDS * 1000}
        assert self.driver.new_client(**options) == {}

    def call(
        self, case: Case, request: Json, access: Json, reply: Json | None = None, **options: Any
    ) -> Exchange:
        """`reply` has the fields of a fault, which the mock sends in place of the true reply."""
        extras = {name: request[name] for name in ("parts", "messages") if name in request}
        fields = {name: value for name, value in request.items() if name not in extras}
        extras |= {"access": access, "stop_after": MOST_EVENTS}
        self.connect(case.codec, **options)
        if case.operation.rpc and case.operation.rpc.client_streams:
            # It cannot be sent twice, so it goes in binary only once another call has shown that
            # the host takes that.
            self.driver.call("process.list", {"sandboxID": request["sandboxID"]}, access=access)
        if reply:
            self.stock.mock.fault(case.operation.id, "reply", **reply)
        return self.observe(lambda: self.driver.call(case.operation.id, fields, **extras))

    def request(self, case: Case, scene: Scene) -> Json:
        """The case's request. Only the server can make a cursor, so it is asked for one."""
        request = case.request(scene)
        if request.pop(case.operation.cursor, None):
            cursor = next_cursor(case.operation, self.call(case, request, scene.access).reply)
            assert cursor, f"the stock has only one page for {request}"
            request[case.operation.cursor] = cursor
        return request
