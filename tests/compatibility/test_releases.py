"""Today's build keeps all that each release promised."""

import re

import pytest

from compatibility import cpp_layer, examples, library, routes, tools
from compatibility.commands import Shell
from compatibility.record import RELEASES, breaks, read, records_of
from mock_harness import Mock
from support.desktops import need_desktop
from support.programs import BUILD, ROOT


def verdicts(lines):
    with Shell() as shell:
        return shell.verdicts(lines)


def assert_none(broken):
    """A machine whose mock has no desktop cannot try what needs one."""
    needs_desktop = r"(result|structured|example) \S*(desktop|screenshot)\S* is lost"
    if broken and all(re.search(needs_desktop, each) for each in broken):
        with Mock() as mock:
            need_desktop(mock)
    assert not broken, "\n".join(broken)


# Each takes the subjects that were promised, which some need in order to know what to try.
TODAY = {
    "declarations": lambda _: library.declared(ROOT) | cpp_layer.declared(ROOT),
    "headers": lambda _: library.headers(ROOT),
    "symbols": lambda _: library.exported(BUILD / "lib" / "libe2b.so"),
    "arguments": lambda _: tools.arguments(tools.listed("all"), tools.listed("agent")),
    "results": lambda _: tools.results(),
    "generated_results": lambda _: tools.generated_results(ROOT),
    "commands": verdicts,
    "routes": routes.answers,
}


@pytest.mark.parametrize("part", TODAY)
def test_nothing_is_lost_or_changed(part):
    records = records_of(part)
    subjects = [subject for facts in records.values() for subject in facts]
    assert subjects
    today = TODAY[part](subjects)
    assert_none(
        [f"{version}: {each}" for version in records for each in breaks(records[version], today)]
    )


@pytest.mark.parametrize("release", sorted(path.name for path in RELEASES.iterdir()))
def test_its_examples_compile_and_run(release):
    promised = read(RELEASES / release / "examples.txt")
    assert_none(breaks(promised, examples.last_lines(RELEASES.glob(f"{release}/examples/*"), ROOT)))
