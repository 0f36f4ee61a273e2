"""`e2bc volume` and `e2bc secret`."""

import http.server
import json
import signal
import threading

import pytest

from support.cli import Cli, Terminal
from support.programs import pointed_at


@pytest.fixture
def vault(tmp_path):
    """e2bc on a host that keeps each value, which the mock, like E2B, never shows."""
    values = []

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_POST(self):
            values.append(json.loads(self.rfile.read(int(self.headers["Content-Length"])))["value"])
            reply = b'{"secretID": "sec_1", "name": "key", "currentVersion": 1}'
            self.send_response(201)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(reply)))
            self.end_headers()
            self.wfile.write(reply)

    with http.server.HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        variables = pointed_at(f"http://127.0.0.1:{server.server_port}") | {"E2B_API_KEY": "e2b_00"}
        yield Cli(variables, tmp_path), values
        server.shutdown()


def test_a_volume_and_its_files(e2bc):
    id_ = e2bc("volume create data").strip()
    assert {"volumeID": id_, "name": "data"} in e2bc.json("volume list --format json")
    assert id_ in e2bc("volume ls")
    content, path = bytes(range(256)) * 1000, "/in/it's $a"
    e2bc("volume file write data", path, stdin=content)
    e2bc("volume file mkdir data /out/deep")
    assert e2bc.attempt("volume file read", id_, path) == (0, content, "")
    listed = e2bc.json("volume file list data --depth 2 --format json")
    assert {entry["path"] for entry in listed} == {"/in", path, "/out", "/out/deep"}
    assert "256000" in e2bc("volume file ls data /in")
    e2bc("volume file rm data /in")
    assert e2bc.failure("volume file read data", path)
    assert "give --yes" in e2bc.failure("volume delete data")
    e2bc("volume delete data --yes")
    assert "no volume has the id or name data" in e2bc.failure("volume file ls data")


def test_a_secrets_life(e2bc):
    id_ = e2bc("secret create api-key --metadata team=docs", stdin=b"first\n").strip()
    assert e2bc("secret update api-key", stdin=b"second").strip() == id_
    info = e2bc.json("secret info api-key --format json")
    assert (info["currentVersion"], info["metadata"]) == (2, {"team": "docs"})
    assert info in e2bc.json("secret list --format json")
    assert "team=docs" in e2bc("secret ls") and id_ in e2bc("secret info", id_)
    assert "give --yes" in e2bc.failure("secret delete api-key")
    e2bc("secret delete api-key --yes")
    assert e2bc.failure("secret info api-key")


def test_a_piped_value_loses_a_mark_and_one_line_end_and_nothing_else(vault):
    e2bc, values = vault
    cases = {
        "a": "a",
        "a\n": "a",
        "a\r\n": "a",
        " é\nb\n\n": " é\nb\n",
        "a\r": "a\r",
        "\x03": "\x03",
        "\ufeffa\r\n": "a",
    }
    for given in cases:
        e2bc("secret create key", stdin=given.encode())
    e2bc("secret create key --keep-newline", stdin=b"a\r\n")
    assert values == [*cases.values(), "a\r\n"]


def test_a_bad_value_is_not_sent_or_repeated(vault):
    e2bc, values = vault
    for given, cause in {b"\n": "empty", b"a\0b": "NUL", b"\xff": "UTF-8"}.items():
        status, _, said = e2bc.attempt("secret create key", stdin=given)
        assert status == 1 and cause in said
    with open("/dev/zero") as endless, e2bc.start("secret create key", stdin=endless) as process:
        assert b"longer than the limit" in process.communicate()[1]
    said = e2bc.failure("secret create key hunter2")
    assert "standard input" in said and "hunter2" not in said
    assert values == []


def test_a_typed_value_is_whole_and_never_shown(vault):
    e2bc, values = vault
    with Terminal(e2bc, "secret create key") as terminal:
        terminal.expect("not shown")
        terminal.type("wrong\x15" + "z" * 5000 + "é\x7f!\r")
        status, shown = terminal.finish()
        assert status == 0 and "z" not in shown and terminal.mode() == terminal.first_mode
    assert values == ["z" * 5000 + "!"]


@pytest.mark.parametrize(
    ("keys", "status"), [("half\x03", -signal.SIGINT), ("one\rtwo\r", 1), ("a\x1b[Db\r", 1)]
)
def test_ctrl_c_several_lines_or_an_arrow_store_nothing(vault, keys, status):
    e2bc, values = vault
    with Terminal(e2bc, "secret create key") as terminal:
        terminal.expect("not shown")
        terminal.type(keys)
        assert terminal.finish()[0] == status and terminal.mode() == terminal.first_mode
    assert values == []
