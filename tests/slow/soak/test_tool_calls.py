"""100,000 mixed tool calls, or a flood of output, leave the server with the memory that it had."""

import os

import pytest

from mock_harness import Mock, peak_memory_mib
from support.mcp import McpServer
from support.mcp_http import McpHttpServer

AT_ONCE = 10


def one_round(box, id_):
    """A hundred calls, and whether each should fail. Most reach the mock."""
    light = [
        ("sandboxes_get", {"sandboxID": id_}, False),
        ("filesystem_stat", {"sandboxID": id_, "path": "file"}, False),
        ("files_download", {"sandboxID": id_, "path": "missing"}, True),
        ("api_search", {"query": "list volumes"}, False),
        ("exec", box | {"command": "misspelt"}, True),
        ("sandboxes_kill", {"sandboxID": id_}, True),
    ]
    heavy = [
        ("exec", box | {"cmd": "echo hi"}, False),
        ("read_file", box | {"path": "file"}, False),
        ("write_file", box | {"path": "other", "content": "a" * 10000}, False),
        ("list_files", box, False),
    ]
    return light * 16 + heavy


def play(server, calls):
    for first in range(0, len(calls), AT_ONCE):
        batch = calls[first : first + AT_ONCE]
        ids = [server.begin_call(tool, **arguments) for tool, arguments, _ in batch]
        for id_, (_, _, fails) in zip(ids, batch, strict=True):
            result = server.reply_to(id_)["result"]
            assert result.get("isError", False) == fails, result


@pytest.mark.parametrize(("kind", "rounds"), [(McpServer, 1000), (McpHttpServer, 200)])
def test_memory_and_descriptors_stay_flat(kind, rounds):
    with Mock() as mock, kind(variables=mock.variables) as server:
        id_ = server.call("create_sandbox", label="soak", timeoutMs=3_600_000)["sandboxID"]
        server.call("write_file", sandbox="soak", path="file", content="text")
        calls, pid, marks = one_round({"sandbox": "soak"}, id_), server.process.pid, []
        for round_ in range(1, rounds + 1):
            play(server, calls)
            if round_ in (rounds // 10, rounds):
                marks.append((peak_memory_mib(pid), len(os.listdir(f"/proc/{pid}/fd"))))
    (early_mib, early_fds), (late_mib, late_fds) = marks
    print(f"{rounds * len(calls)} calls: (MiB, descriptors) after a tenth and at the end: {marks}")
    assert (late_mib < early_mib + 1, late_fds <= early_fds + AT_ONCE) == (True, True)


def test_a_gigabyte_from_exec_is_counted_and_never_held():
    with Mock() as mock, McpServer(variables=mock.variables) as server:
        server.call("create_sandbox", label="flood")
        before = peak_memory_mib(server.process.pid)
        ran = server.call("exec", sandbox="flood", cmd="yes | head -c 1000000000; echo END")
        while ran["running"]:
            ran = server.call("job_output", sandbox="flood", job=ran["job"], waitMs=30_000)
        head, _, tail = ran["stdout"].partition(
            f"\n[... {ran['stdoutOmitted']} bytes left out ...]\n"
        )
        assert (head[:4], tail[-6:]) == ("y\ny\n", "y\nEND\n")
        assert len(head) + ran["stdoutOmitted"] + len(tail) == ran["stdoutSize"] == 1_000_000_004
        assert peak_memory_mib(server.process.pid) < before + 8
