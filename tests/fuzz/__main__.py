"""What ./dev fuzz runs: fuzzes each target, and brings its corpus in the tree up to date."""

import argparse
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from fuzz.dictionary import dictionary_of
from fuzz.inputs import TARGETS, as_files, keep_corpus, kept
from fuzz.seeds import seeds_of
from support.programs import ROOT, environment

BUILD = ROOT / "build" / "fuzz"
LIMITS = ["-max_len=4096", "-timeout=25", "-malloc_limit_mb=256"]


def run(target: str, *arguments: str | Path) -> str:
    """Gives libFuzzer's log, or ends the program with the part of it that shows a fault."""
    command = [BUILD / "fuzzers" / f"fuzz-{target}", f"-artifact_prefix={BUILD}/{target}-", *LIMITS]
    ended = subprocess.run(
        [*command, *arguments], env=environment(), capture_output=True, text=True, errors="replace"
    )
    if ended.returncode != 0:
        sys.exit(re.split(r"^#\d+\t.*\n", ended.stderr, flags=re.MULTILINE)[-1])
    return ended.stderr


def fuzz(target: str, seconds: int, scratch: Path) -> None:
    # It is kept between runs, and is much larger than the one in the tree.
    working = BUILD / "corpora" / target
    seeds = seeds_of(target)
    as_files(seeds + kept("corpus", target) + kept("findings", target), working)
    dictionary = scratch / "dictionary"
    dictionary.write_text(dictionary_of(target, seeds))
    log = run(target, f"-max_total_time={seconds}", f"-dict={dictionary}", working)
    runs, edges = re.findall(r"^#(\d+)\tDONE +cov: (\d+)", log, re.MULTILINE)[-1]
    print(f"{target}: {int(runs):,} inputs in {seconds} s reached {int(edges):,} edges", flush=True)

    fewest = scratch / "fewest"
    fewest.mkdir()
    run(target, "-set_cover_merge=1", "-use_counters=0", fewest, working)
    keep_corpus(target, (path.read_bytes() for path in fewest.iterdir()))


def main() -> None:
    parser = argparse.ArgumentParser(prog="./dev fuzz")
    parser.add_argument("target", nargs="?", default="all", choices=["all", *TARGETS])
    parser.add_argument("seconds", nargs="?", default=60, type=int, help="for each target")
    options = parser.parse_args()
    if options.seconds < 1:
        parser.error("seconds must be 1 or more")
    for target in TARGETS if options.target == "all" else [options.target]:
        with tempfile.TemporaryDirectory() as scratch:
            fuzz(target, options.seconds, Path(scratch))


main()
