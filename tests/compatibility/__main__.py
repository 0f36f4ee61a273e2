"""Records a release: ./dev record-release, or `python -m compatibility CHECKOUT` with its build in
E2B_BUILD_DIR. A record is never rewritten."""

import re
import shutil
import sys
from pathlib import Path

from compatibility import command_lines, cpp_layer, examples, library, record, routes, tools
from compatibility.commands import Shell
from compatibility.record import Facts
from mock_harness import Mock
from support.programs import BUILD


def observe(checkout: Path) -> dict[str, Facts]:
    with Shell() as shell:
        lines = dict.fromkeys(command_lines.discover(shell), "accepted")
    return {
        "declarations": library.declared(checkout) | cpp_layer.declared(checkout),
        "headers": library.headers(checkout, own_only=True),
        "symbols": library.exported(BUILD / "lib" / "libe2b.so"),
        "arguments": tools.arguments(tools.listed("all"), tools.listed("agent")),
        "results": tools.results(),
        "generated_results": tools.generated_results(checkout),
        "commands": lines,
        "routes": routes.answers(routes.candidates()),
    }


def main(checkout: Path) -> None:
    base = (checkout / "runtime/include/e2b/base.h").read_text()
    folder = record.RELEASES / re.findall(r'define E2B_VERSION "(.*)"', base)[0]
    if folder.exists():
        sys.exit(f"{folder} exists. Raise E2B_VERSION for a new release.")
    with Mock() as mock:
        if obstacle := mock.obstacle_to("desktop"):
            sys.exit(f"The record would lack the desktop: {obstacle}")
    parts = observe(checkout)
    programs = examples.unrecorded(checkout / "examples")
    outputs = examples.last_lines(programs, checkout)
    (folder / "examples").mkdir(parents=True)
    for program in programs:
        shutil.copy(program, folder / "examples")
    record.write(folder / "examples.txt", outputs)
    for part, facts in parts.items():
        known = {fact for earlier in record.records_of(part).values() for fact in earlier.items()}
        new = dict(fact for fact in facts.items() if fact not in known)
        record.write(folder / f"{part}.txt", new)
        print(f"{part}: {len(new)} new")


main(Path(sys.argv[1]).resolve())
