"""The generator's command line."""

import argparse
import sys
from pathlib import Path

from codegen import output
from codegen.errors import SpecError
from codegen.load.interface import load_interface
from codegen.render import render


def _parse_arguments(words: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="codegen", description="Generates C from E2B's specs.")
    parser.add_argument("--spec", type=Path, default=Path("spec"), help="default: spec")
    parser.add_argument("--out", type=Path, default=Path("generated"), help="default: generated")
    parser.add_argument(
        "--check", action="store_true", help="write nothing, and exit with 1 if a file is stale"
    )
    return parser.parse_args(words)


def _run(arguments: argparse.Namespace) -> int:
    interface = load_interface(arguments.spec)
    files = render(interface)
    for warning in interface.warnings:
        print(f"warning: {warning}", file=sys.stderr)
    if not arguments.check:
        output.write(arguments.out, files)
        return 0
    stale = output.stale_paths(arguments.out, files)
    for name in stale:
        print(f"stale: {arguments.out / name}")
    return 1 if stale else 0


def main(words: list[str]) -> int:
    try:
        return _run(_parse_arguments(words))
    except (SpecError, OSError) as error:
        message = "".join(each if each.isprintable() else " " for each in str(error))
        print(f"error: {message}", file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
