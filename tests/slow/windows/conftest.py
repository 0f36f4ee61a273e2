import os
import shutil
import socket
import tempfile
from pathlib import Path

import pytest

from slow.windows.wine import Wine, press_ctrl_c
from support.calls import let_lists_catch_up
from support.cli import Cli
from support.mcp import McpServer
from support.mcp_http import McpHttpServer


@pytest.fixture(scope="session")
def wine():
    if [name for _, name in socket.if_nameindex()] != ["lo"]:
        pytest.fail("wine must have only loopback, so start these with tests/slow/windows/run.sh")
    build = Path(os.environ["E2B_WINDOWS_BUILD_DIR"])
    with tempfile.TemporaryDirectory() as folder, Wine(build, Path(folder)) as running:
        yield running


@pytest.fixture
def folder(wine):
    """On drive C, with a name that no older code page can spell."""
    made = Path(tempfile.mkdtemp(prefix="Été 雪 ", dir=wine.drive_c))
    yield made
    shutil.rmtree(made)


@pytest.fixture
def e2bc(wine, mock, folder):
    made = Cli(mock.variables, folder)
    made.program = wine.e2bc
    return made


@pytest.fixture(scope="module")
def lab(lasting_mock):
    made = lasting_mock.create(metadata={"e2b-c.label": "lab", "e2b-c.owner": "local"}, timeout=900)
    let_lists_catch_up(lasting_mock)
    return made


@pytest.fixture
def stdio_server(wine):
    class Server(McpServer):
        program = wine.e2b_mcp

    return Server


@pytest.fixture
def http_server(wine):
    class Server(McpHttpServer):
        program = wine.e2b_mcp

        def ask_to_stop(self):
            press_ctrl_c(self.process)

    return Server
