from collections.abc import Callable, Iterator

import pytest

from mock_harness import ENVIRONMENT, Mock, Sandbox, can_confine


@pytest.fixture(scope="module", autouse=True)
def default_settings() -> Iterator[None]:
    """These tests choose their own settings, whatever the other suites are run with."""
    with pytest.MonkeyPatch.context() as patch:
        patch.delitem(ENVIRONMENT, "E2B_MOCK_OPTIONS", raising=False)
        yield


@pytest.fixture(scope="module")
def module_mock() -> Iterator[Mock]:
    with Mock() as running:
        yield running


@pytest.fixture
def mock(module_mock: Mock) -> Iterator[Mock]:
    """The module's mock. A test fails if it draws a reply that breaks the spec."""
    yield module_mock
    wrong = [text for text in module_mock.violations() if text.startswith("reply")]
    module_mock.api("DELETE", "/_mock/faults")
    module_mock.configure(profile="e2b")
    for sandbox in module_mock.get("/v2/sandboxes"):
        module_mock.api("DELETE", f"/sandboxes/{sandbox['sandboxID']}")
    module_mock.api("DELETE", "/_mock/requests")
    assert wrong == []


@pytest.fixture
def sandbox(mock: Mock) -> Sandbox:
    return mock.create(timeout=3600)


@pytest.fixture
def confinement() -> None:
    if not can_confine():
        pytest.skip("needs confinement, which this host does not allow")


@pytest.fixture
def require(mock: Mock) -> Callable[..., None]:
    """Changes settings, or skips the test with the reason why this host does not allow them."""

    def change(**settings: object) -> None:
        if obstacle := mock.try_configure(**settings):
            pytest.skip(obstacle)

    return change
