from collections.abc import Iterator

import pytest

from contract.cases import Case
from contract.operations import CREDENTIALS
from contract.relay import Relay
from contract.rig import Rig
from contract.scene import Scene
from contract.stock import Stock
from contract.tally import Tally
from mock_harness import Mock
from support.driver import Driver
from support.programs import pointed_at

_tally = Tally()


def pytest_itemcollected(item: pytest.Item) -> None:
    _tally.expect(item)


def pytest_terminal_summary(terminalreporter) -> None:
    for line in _tally.summary(terminalreporter.stats):
        terminalreporter.write_line(line)


@pytest.fixture(scope="session")
def rig() -> Iterator[Rig]:
    with (
        Mock() as mock,
        Relay(mock.port) as relay,
        Driver(mock.variables | pointed_at(relay.url) | CREDENTIALS) as driver,
    ):
        yield Rig(Stock(mock), relay, driver)


@pytest.fixture
def scene(rig: Rig, case: Case) -> Iterator[Scene]:
    with case.scene(rig.stock) as staged:
        yield staged
