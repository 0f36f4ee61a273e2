"""What fuzzing has found is played through each target, as built by any compiler."""

import subprocess

import pytest

from fuzz.inputs import TARGETS, as_files, kept
from fuzz.seeds import seeds_of
from support.programs import BUILD, environment


@pytest.mark.parametrize("target", TARGETS)
def test_seeds_corpus_and_findings_break_no_invariant(tmp_path, target):
    assert kept("corpus", target), f"run ./dev fuzz {target}"
    files = as_files(seeds_of(target) + kept("corpus", target) + kept("findings", target), tmp_path)
    command = [BUILD / "fuzzers" / f"fuzz-{target}", *files]
    ended = subprocess.run(command, env=environment(), capture_output=True, timeout=300)
    played = ended.stderr.decode(errors="replace").split("Running: ")[1:]
    assert (ended.returncode, len(played)) == (0, len(files)), played[-1:]
