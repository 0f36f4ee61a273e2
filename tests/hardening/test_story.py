"""A whole create, run, read and kill, with each thing that can fail failing in turn."""

import gzip
import socket

import pytest

from hardening.host import DOWNLOAD, FILE, START, Story, chunked, command_stream
from support.scripted import close_after, reply, reset

either_codec = pytest.mark.parametrize("codec", ["proto", "json"])


@either_codec
def test_a_failed_allocation_is_an_error_or_is_done_without_and_leaks_nothing(host, codec):
    outcomes = [line.split(" ", 2) for line in Story(host, codec).play("starved")]
    assert [each for each in outcomes if each[1] != "0"] == []
    assert all(bool(message) == (status != "ok") for status, _, message in outcomes)
    statuses = [status for status, _, _ in outcomes]
    assert (statuses[-1], statuses.count("no_memory") > len(statuses) / 2) == ("ok", True)
    print(f"{len(statuses) - 1} allocations")


def reset_after(data):
    def step(connection: socket.socket):
        connection.sendall(data)
        reset(connection)

    return step


PACKED = gzip.compress(FILE)
REPLIES = {
    "command in protobuf": (START, "proto", command_stream("proto")),
    "command in JSON": (START, "json", command_stream("json")),
    "sized download": (DOWNLOAD, "proto", reply(200, FILE)),
    "chunked download": (DOWNLOAD, "proto", chunked([FILE[:5], FILE[5:]], {})),
    "packed download": (DOWNLOAD, "proto", chunked([PACKED], {"Content-Encoding": "gzip"})),
}


@pytest.mark.parametrize("cut", [close_after, reset_after])
@pytest.mark.parametrize("name", REPLIES)
def test_a_cut_at_any_byte_gives_the_whole_result_or_an_error(host, name, cut):
    """The program itself aborts on a success that is short."""
    path, codec, whole = REPLIES[name]
    story = Story(host, codec)
    story.steps[path] = [*(cut(whole[:size]) for size in range(len(whole))), whole]
    *outcomes, uncut = story.play("repeated", 1, len(whole) + 1)
    assert uncut == "ok"
    assert set(outcomes[: len(whole) // 2]) <= {"network", "incomplete", "malformed"}


def test_clients_on_threads_of_their_own_share_nothing(host):
    """`./dev test-threads` runs this under ThreadSanitizer."""
    assert Story(host).play("repeated", 8, 25) == ["ok"] * 200
