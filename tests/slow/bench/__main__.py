"""The command line. A wrong result fails the run, and a missed target does not."""

import argparse
import os
import sys
import time

from support.programs import BUILD, ROOT

from . import page, tables
from .model import Job
from .process import WrongResultError
from .rows import ROWS
from .stage import set_stage
from .workload import FULL, QUICK, Workload


def _parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="./dev bench",
        description="Compare us with the official clients and bare libcurl.",
    )
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of: {', '.join(ROWS)}")
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--quick", action="store_true", help="tiny jobs, only to see that they run")
    mode.add_argument("--write", action="store_true", help="put the results in docs/")
    arguments = parser.parse_args()
    if unknown := [row for row in arguments.rows if row not in ROWS]:
        parser.error(f"there is no row {unknown[0]}; choose from {', '.join(ROWS)}")
    if arguments.write and arguments.rows:
        parser.error("--write runs every row, so that the page's figures are from one run")
    return arguments


def _measure(rows: list[str], workload: Workload) -> list[Job]:
    jobs = []
    with set_stage(workload) as stage:
        for job in (job for row in rows for job in ROWS[row](stage)):
            print(f"{job.full_title}...", end=" ", file=sys.stderr, flush=True)
            began = time.monotonic()
            job.measure(workload.rounds, workload.peer_rounds)
            print(f"{time.monotonic() - began:.0f} s", file=sys.stderr)
            jobs.append(job)
    return jobs


def main() -> None:
    arguments = _parse_arguments()
    load = os.getloadavg()[0]
    try:
        jobs = _measure(arguments.rows or [*ROWS], QUICK if arguments.quick else FULL)
    except WrongResultError as error:
        sys.exit(f"\n./dev bench: {error}")
    folder = ROOT / "docs" if arguments.write else BUILD / "bench"
    page.write(ROOT / "docs", folder, jobs, load)
    if not arguments.quick:
        print("", *tables.by_name(jobs).values(), "", sep="\n\n")
        print(f"The page and its chart are in {folder}.")


main()
