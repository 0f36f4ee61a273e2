"""What the file tools cost: requests, and processes started in the sandbox."""

import shlex

import pytest

from mock_harness import can_confine

pytestmark = pytest.mark.skipif(not can_confine(), reason="it counts a sandbox's own process ids")

UTILITIES = ("gnu", "busybox", "uutils")


def cost_of(bench, tool, **arguments):
    """Ids go up by one, so two shells' tell how many came between. The mock takes one a request."""
    first, second = (int(bench.guest.run("echo $$")) for _ in range(2))
    requests = bench.requests_of(tool, **arguments)
    third = int(bench.guest.run("echo $$"))
    return requests, (third - second) - (second - first) - len(requests)


def test_a_small_read_or_write_is_one_request_and_a_few_processes(bench):
    path = bench.put("f", "a line\n" * 2000)
    for tool, arguments, most in [
        ("read_file", {"startLine": 1000}, 4),
        ("write_file", {"content": "é \\n * $x\n"}, 5),
    ]:
        requests, processes = cost_of(bench, tool, path=path, **arguments)
        assert requests == ["process.start"] and processes <= most, (tool, processes)
    assert bench.requests_of("read_file", path=path) == ["files.download"]
    assert bench.requests_of("list_files", path=bench.top) == ["filesystem.listDir"]


def test_each_further_file_of_an_edit_costs_only_a_link_and_a_rename(bench):
    edits = [{"path": bench.put(str(n), "old\n"), "old": "old", "new": "old."} for n in range(10)]
    _, one = cost_of(bench, "edit_file", edits=edits[:1])
    _, ten = cost_of(bench, "edit_file", edits=edits)
    assert one <= 10 and ten <= one + 2 * 9 + 1, (one, ten)


@pytest.mark.parametrize(
    "utilities",
    [pytest.param(name, marks=pytest.mark.needs(utilities=name)) for name in UTILITIES],
)
def test_files_that_share_a_process_keep_their_own_names_and_modes(own_bench, utilities):
    bench = own_bench
    modes = {"a\nb/f": "755", "a\\b *": "600", "-c": "644", "d": "755", "e": "2750"}
    text = "=1:2 - * \\n %s $(x) é\r\n"
    edits = [{"path": bench.put(name, "old"), "old": "old", "new": text} for name in modes]
    edits[-1]["new"] = "\x1f\0\x01\x7f"
    bench.shell("; ".join(f"chmod {mode} ./{shlex.quote(name)}" for name, mode in modes.items()))
    bench.call("edit_file", edits=edits)
    for (name, mode), edit in zip(modes.items(), edits, strict=True):
        assert bench.shell(f"stat -c %a ./{shlex.quote(name)}") == f"{mode}\n"
        assert bench.get(f"./{shlex.quote(name)}") == edit["new"].encode()
