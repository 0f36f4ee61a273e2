from collections.abc import Iterator

import pytest

from support.driver import Driver
from support.scripted import KEY, ScriptedServer


@pytest.fixture(scope="module")
def driver() -> Iterator[Driver]:
    with Driver({"E2B_API_KEY": KEY}) as running:
        yield running


@pytest.fixture
def client(driver: Driver, host: ScriptedServer) -> Driver:
    """The driver, with a new client whose every host is the scripted one."""
    assert driver.new_client(**host.options) == {}
    return driver
