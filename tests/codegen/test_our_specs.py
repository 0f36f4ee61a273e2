"""What is checked in is what spec/ gives."""

import os
import subprocess
import sys

import pytest

from support.programs import ROOT


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_the_output_is_fresh_whatever_order_sets_come_in(hash_seed: str) -> None:
    run = subprocess.run(
        [sys.executable, "-m", "codegen", "--check"],
        cwd=ROOT,
        env=os.environ | {"PYTHONHASHSEED": hash_seed},
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, f"run ./dev regen\n{run.stdout}{run.stderr}"
