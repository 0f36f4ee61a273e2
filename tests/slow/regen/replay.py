"""Takes a year of E2B's revisions in order, and holds each verdict to the compiler and abidiff."""

import argparse
import sys
import tempfile
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import yaml

from slow.regen.judges import Probe, abidiff
from support.specs import read_spec
from tests.codegen.history import REVISIONS, revision
from tests.codegen.trees import E2B_FILES, Tree


@dataclass(frozen=True)
class Verdict:
    breaks_source: bool
    needs_rebuild: bool

    def __str__(self) -> str:
        source = "source breaks" if self.breaks_source else "source safe"
        return f"{source}, {'rebuild' if self.needs_rebuild else 'still loads'}"


class Replay:
    """Only openapi.yml has a history, so the other hosts are left out."""

    def __init__(self, folder: Path, flags: list[str]) -> None:
        self._folder, self._flags, self._tree = folder, flags, Tree(folder / "tree")
        self._headers = [self._tree.generated / "include"]
        ours = read_spec("bindings.yml")
        hosts = {"hosts": {"api": ours["hosts"]["api"]}}
        self._tree.write("bindings.yml", yaml.safe_dump(ours | hosts))
        self._regenerate(REVISIONS[0])
        self._probe = Probe.of(self._headers, folder / "first.so")

    def step(self, number: int) -> tuple[Verdict, Verdict, str]:
        """What the report said, what was then found, and the words of those who found it."""
        said = self._regenerate(number)
        old, new = self._probe, Probe.of(self._headers, self._folder / f"{number}.so")
        self._probe = new
        if new.preprocessed == old.preprocessed:
            return said, Verdict(False, False), ""
        assert not new.complaints_about(self._headers), "the program does not fit its own headers"
        complaints, objection = (
            old.complaints_about(self._headers),
            abidiff(old.library, new.library),
        )
        return said, Verdict(bool(complaints), bool(objection)), complaints + objection

    def _regenerate(self, number: int) -> Verdict:
        (self._tree.spec / "openapi.yml").write_bytes(revision(number))
        outcome = self._tree.regen("--accept-breaks", *self._flags)
        breaks = any("breaks C" in row[3] for row in outcome.changes)
        return Verdict(breaks, "The soname goes from" in outcome.report)


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev replay", description=__doc__)
    parser.add_argument("--keep-removed", action="store_true", help="as an update would")
    flags = ["--keep-removed"] if parser.parse_args().keep_removed else []
    if not E2B_FILES.is_dir():
        print(f"Skipped: E2B's own files are not in {E2B_FILES}. Set E2B_REFERENCE_DIR.")
        return 0
    counts: Counter[tuple[str, str]] = Counter()
    missed = 0
    with tempfile.TemporaryDirectory() as scratch:
        replay = Replay(Path(scratch), flags)
        for number in REVISIONS[1:]:
            said, found, evidence = replay.step(number)
            counts[str(said), str(found)] += 1
            print(f"{number:2}: {said}" + f"; found: {found}" * (said != found), flush=True)
            if found.breaks_source > said.breaks_source or found.needs_rebuild > said.needs_rebuild:
                missed += 1
                print(evidence)
    print("\n| The report said | gcc and abidiff found | Updates |\n|---|---|---|")
    for (said_text, found_text), count in counts.most_common():
        print(f"| {said_text} | {found_text} | {count} |")
    print(f"\nCalled safe and then broke: {missed} of {counts.total()}")
    return int(missed > 0)


if __name__ == "__main__":
    sys.exit(main())
