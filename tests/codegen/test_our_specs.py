"""What is checked in is what spec/ gives."""

import os
import re
import subprocess
import sys

import pytest

from codegen.lock.read import read_lock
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


def test_c_headers_name_functions_and_no_tools() -> None:
    tools = {name for name in read_lock(ROOT / "spec/api.lock").tools if "_" in name}
    for header in (ROOT / "generated/include").rglob("*.h"):
        comments = " ".join(re.findall(r"/\*.*?\*/", header.read_text(), re.DOTALL))
        assert not set(re.findall(r"\w+", comments)) & {*tools, "tool", "tools"}, header
