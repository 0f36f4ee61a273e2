"""TLS and HTTP/2, through nghttpx in front of the mock."""

import os

import pytest

from mock_harness import eventually
from support.calls import operations_seen
from support.cli import Cli
from support.driver import Driver, encoded
from support.mcp import McpServer
from support.programs import pointed_at
from support.suites import run_suite
from support.tls import front_for, issue, issue_for_loopback


@pytest.fixture(scope="module")
def certificates(tmp_path_factory):
    folder = tmp_path_factory.mktemp("certificates")
    issue_for_loopback(folder)
    issue(folder, "stranger")
    return folder


@pytest.fixture
def front(mock, certificates, tmp_path):
    with front_for(mock, certificates, tmp_path / "access.log") as running:
        yield running


@pytest.mark.parametrize(("version", "protocol"), [("", "h2"), ("1.1", "http/1.1")])
@pytest.mark.parametrize("variable", ["SSL_CERT_FILE", "CURL_CA_BUNDLE"])
def test_calls_share_one_trusted_connection(mock, front, variable, version, protocol):
    trust = {"CURL_CA_BUNDLE": "", variable: front.authority, "E2B_HTTP_VERSION": version}
    with Driver(mock.variables | pointed_at(front.url) | trust) as driver:
        driver.new_client()
        assert [driver.call("volumes.list")["status"] for _ in range(3)] == [200] * 3
    ((used, _),) = set(front.served(3))
    assert used == protocol


@pytest.mark.parametrize(
    ("name", "authority"), [("127.0.0.1", "stranger.pem"), ("localhost", "ca.pem")]
)
def test_a_bad_certificate_is_refused(driver, mock, front, certificates, name, authority):
    url = front.url.replace("127.0.0.1", name)
    driver.new_client(api_url=url, ca_file=str(certificates / authority))
    error = driver.call("volumes.list")["error"]
    assert error["kind"] == "network"
    assert "certificate" in error["message"]
    assert operations_seen(mock) == []


def test_a_proxy_that_speaks_tls_is_trusted_by_the_same_authority(mock, front):
    with Driver(mock.variables) as driver:
        driver.new_client(proxy=front.url, ca_file=front.authority)
        assert driver.call("volumes.list")["status"] == 200
    assert len(front.served(1)) == 1


def variables_for(mock, front):
    return mock.variables | pointed_at(front.url) | {"CURL_CA_BUNDLE": front.authority}


def test_files_move_after_a_short_call_beside_an_open_stream(mock, front):
    box = {"sandboxID": mock.create().id}
    with McpServer(variables=variables_for(mock, front)) as server:
        watch = server.begin_call("filesystem_watch_dir", **box)
        eventually(lambda: mock.get("/_mock/streams", operation="filesystem.watchDir"))
        server.call("filesystem_stat", **box)
        server.call("files_upload", **box, path="a", content="beside")
        assert server.call("files_download", **box, path="a")["content"] == "beside"
        server.notify("notifications/cancelled", requestId=watch)


@pytest.mark.parametrize(("size", "protocol"), [((4 << 20) - 1, "h2"), (4 << 20, "http/1.1")])
def test_only_a_large_upload_leaves_http2(mock, front, size, protocol):
    """nghttpx's window is 64 KiB here, so the smaller one waits for it again and again."""
    sandbox, content = mock.create(), os.urandom(size)
    box = {"sandboxID": sandbox.id, "path": "large"}
    access = {"token": sandbox.started["envdAccessToken"]}
    with Driver(variables_for(mock, front)) as driver:
        driver.new_client()
        driver.call("volumes.list")
        driver.call("files.upload", box | {"content": encoded(content)}, access=access)
    assert [used for used, _ in front.served(2)] == ["h2", protocol]
    assert sandbox.read("large").body == content


def test_a_command_from_e2bc_goes_over_the_connection_that_was_opened_early(
    mock, certificates, tmp_path
):
    sandbox = mock.create()

    def shares_it_if_the_lookup_takes(ms):
        mock.fault("sandboxes.get", "delay", ms=ms)
        with front_for(mock, certificates, tmp_path / f"{ms}.log") as front:
            apart = {"E2B_SANDBOX_URL": front.url, "CURL_CA_BUNDLE": front.authority}
            line = f"sandbox exec {sandbox.id} echo hi"
            with Cli(mock.variables | apart, tmp_path).start(line) as e2bc:
                assert e2bc.stdout.read() == b"hi\n"
            served = front.served(2)
        return len(set(served)) == 1

    # On a busy machine, a short lookup may end before the connection is ready.
    assert any(map(shares_it_if_the_lookup_takes, (300, 2000, 8000)))


def test_a_large_tree_goes_up_over_http1(mock, front, tmp_path):
    (tmp_path / "tree").mkdir()
    (tmp_path / "tree" / "large").write_bytes(bytes(16 << 20))
    sandbox = mock.create()
    Cli(variables_for(mock, front), tmp_path)(f"cp tree {sandbox.id}:tree")
    assert sandbox.run("wc -c <tree/large") == f"{16 << 20}\n"
    eventually(lambda: "http/1.1" in dict(front.served(1)))


def test_many_streams_share_few_connections_and_starve_no_call(mock, front):
    streams = 250
    box = {"sandboxID": mock.create().id}
    with McpServer("--mode", "open", variables=variables_for(mock, front)) as server:
        # This leaves an HTTP/1.1 connection to the same origin, which must not end the sharing.
        server.call("files_upload", **box, path="large", content="a" * (4 << 20))
        process = server.call("process_start", **box, process={"cmd": "cat"}, waitMs=0)
        box["process"] = process["events"][0]["event"]["start"]
        ids = [server.begin_call("process_connect", **box) for _ in range(streams)]
        eventually(lambda: len(mock.get("/_mock/streams", operation="*.connect")) == streams)
        server.call("process_close_stdin", **box)
        assert all(server.outcome_of(id_)["finished"] for id_ in ids)
    connections = set(front.served(streams))
    assert [protocol for protocol, _ in connections].count("http/1.1") == 1
    assert len(connections) <= 12


def test_the_typed_api_works_over_http2(mock, front):
    for suite in ("async", "events", "transfers"):
        run_suite(f"runtime/api/{suite}.c", variables_for(mock, front))
