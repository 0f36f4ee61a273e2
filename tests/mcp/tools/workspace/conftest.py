import secrets
from collections.abc import Iterator
from pathlib import Path

import pytest

from mock_harness import Mock, Sandbox
from support.mcp import McpServer
from support.workspaces import Workspace


@pytest.fixture(scope="module")
def root(tmp_path_factory: pytest.TempPathFactory) -> Path:
    return tmp_path_factory.mktemp("root")


@pytest.fixture(scope="module")
def uploader(lasting_mock: Mock, root: Path) -> Iterator[McpServer]:
    variables = lasting_mock.variables | {"XDG_CACHE_HOME": str(root / "cache")}
    with McpServer("--mode=open", "--root", str(root), variables=variables) as running:
        yield running


@pytest.fixture(scope="module")
def guest(lasting_mock: Mock) -> Sandbox:
    return lasting_mock.create(timeout=3600)


@pytest.fixture
def space(mock: Mock, uploader: McpServer, guest: Sandbox, root: Path) -> Workspace:
    """An empty local folder, which has not been uploaded."""
    return Workspace(mock, uploader, guest, root / f"p{secrets.token_hex(4)}")
