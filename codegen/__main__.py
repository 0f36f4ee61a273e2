"""The generator's command line."""

import argparse
import sys
from enum import IntEnum
from pathlib import Path

from codegen import output
from codegen.changes.report import report
from codegen.errors import SpecError
from codegen.lock.carry_types import Keeping
from codegen.update import Update, prepare


class Status(IntEnum):
    OK = 0
    STALE = 1
    FAILED = 2
    BREAKS = 3


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="./dev regen",
        description="Rewrites generated/, docs/reference/ and spec/api.lock from spec/ and the"
        " public headers, and prints what changed as Markdown.",
        epilog="Exits with 1 if --check finds stale files, 2 if a spec is broken, and 3 if the"
        " changes would break callers. See docs/regenerating.md.",
    )
    add = parser.add_argument
    add(
        "--from", dest="checkout", type=Path, metavar="DIR", help="take E2B's files from here first"
    )
    add("--check", action="store_true", help="only report")
    add("--keep-removed", action="store_true", help="keep what the specs dropped, as deprecated")
    add("--accept-breaks", action="store_true", help="go ahead though it breaks callers")
    add("--out", type=Path, metavar="DIR", help="write only the C, and write it here")
    add("--root", type=Path, metavar="DIR", help="work on another copy of the project")
    # ./dev moves to the project's root, and says here where its caller was.
    add("--relative-to", type=Path, default=Path(), help=argparse.SUPPRESS)
    return parser


def _parse(words: list[str]) -> argparse.Namespace:
    arguments = _parser().parse_args(words)
    for name in ("checkout", "out", "root"):
        if path := getattr(arguments, name):
            setattr(arguments, name, arguments.relative_to / path)
    arguments.root = arguments.root or Path()
    return arguments


def _keeping(arguments: argparse.Namespace) -> Keeping:
    if arguments.keep_removed:
        return Keeping.EVERYTHING
    return Keeping.NOTHING if arguments.accept_breaks else Keeping.AS_BEFORE


def _say(label: str, message: object) -> None:
    line = "".join(each if each.isprintable() else " " for each in str(message))
    print(f"{label}: {line}", file=sys.stderr)


def _show(update: Update) -> None:
    for note in update.interface.unlisted:
        _say("warning", f"with no entry in bindings.yml, {note}")
    for warning in update.interface.warnings:
        _say("warning", warning)
    print(report(update), end="", flush=True)
    if update.users:
        count = len(update.users)
        _say("warning", f"handwritten files use what this breaks; the report names all {count}")


def _refuse_breaks(tried_keeping: bool) -> Status:
    keep = "" if tried_keeping else " --keep-removed carries over what the specs dropped,"
    _say(
        "error",
        f"this would break spec/api.lock, so nothing was written.{keep} bindings.yml can keep an"
        " old name, and --accept-breaks lets the rest go",
    )
    return Status.BREAKS


def _run(arguments: argparse.Namespace) -> Status:
    update = prepare(arguments.root, arguments.checkout, _keeping(arguments), not arguments.out)
    _show(update)
    if any(change.breaks for change in update.changes) and not arguments.accept_breaks:
        return _refuse_breaks(arguments.keep_removed)
    if arguments.out:
        files = output.differing(output.folder_of(arguments.out, update.code))
    else:
        files = output.differing(update.tree(arguments.root))
    if not arguments.check:
        output.write(files)
        return Status.OK
    for path in files:
        _say("stale", path)
    return Status.STALE if files else Status.OK


def main(words: list[str]) -> Status:
    try:
        return _run(_parse(words))
    except (SpecError, OSError) as error:
        _say("error", error)
    except RecursionError:
        _say("error", "the specs' schemas lead into each other too deeply")
    return Status.FAILED


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
