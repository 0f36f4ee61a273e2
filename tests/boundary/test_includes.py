"""Includes run one way. Each case is compiled with the flags of one of the build's own files."""

import subprocess

import pytest

from support.compiled import compiled_in
from support.programs import ROOT

INSIDES = ["sdk/sandbox/handle.h", "call/client.h", "http/transport.h"]
PROGRAMS = ["mcp/server.h", "cli/cli.h"]
FOR_PROGRAMS = ["e2b/e2b.h", "base/buffer.h", "codec/json_write.h", "sdk/task/task.h"]
# For each target, headers that it may include, and headers that it may not.
RULES = {
    "e2b-mcp": ([*FOR_PROGRAMS, "mcp/server.h"], [*INSIDES, "cli/cli.h"]),
    "e2b_mcp": ([*FOR_PROGRAMS, "mcp/server.h"], [*INSIDES, "cli/cli.h"]),
    "e2bc": ([*FOR_PROGRAMS, "cli/cli.h"], [*INSIDES, "mcp/server.h"]),
    "e2b_common": (FOR_PROGRAMS, [*INSIDES, *PROGRAMS]),
    "e2b_sdk": ([*INSIDES, "e2b/sandbox.h"], PROGRAMS),
    "e2b_bindings": (["e2b/bindings.h", "call/client.h"], ["e2b/sandbox.h", "sdk/task/task.h"]),
    "e2b_runtime": (
        ["e2b/client.h", "call/client.h"],
        ["e2b/bindings.h", "e2b/sandbox.h", "sdk/task/task.h", *PROGRAMS],
    ),
    "quickstart": (["e2b/e2b.h"], ["base/buffer.h", *INSIDES]),
    "e2b_test_suites": (["e2b/e2b.h", "scene.h"], ["base/buffer.h", *INSIDES]),
}


def complaint(target, header):
    unit = compiled_in(target)[0]
    ended = subprocess.run(
        [*unit.compiler, "-fsyntax-only", "-x", "c", "-"],
        input=f'#include "{header}"\n',
        cwd=unit.directory,
        capture_output=True,
        text=True,
    )
    assert bool(ended.stderr) == (ended.returncode != 0)
    return ended.stderr


@pytest.mark.parametrize("target", RULES)
def test_a_target_sees_only_what_is_below_it(target):
    allowed, refused = RULES[target]
    assert [complaint(target, header) for header in allowed] == [""] * len(allowed)
    for header in refused:
        # Each is allowed to some target, so it is not refused for having been renamed.
        assert any(header in each for each, _ in RULES.values())
        assert header in complaint(target, header), f"{target} can include {header}"


def test_no_include_climbs_out_of_its_folder():
    sources = [path for folder in ("runtime", "src") for path in (ROOT / folder).rglob("*.[ch]")]
    assert [path for path in sources if '#include "../' in path.read_text()] == []
