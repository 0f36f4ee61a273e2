"""The lease's script by itself, since no sandbox of the mock lacks socat."""

import subprocess

from support.programs import ROOT


def test_a_missing_socat_is_named_with_the_code_that_means_unsupported(tmp_path):
    command = ["/bin/bash", ROOT / "src/sdk/guest/lease.sh", "token", "1", ""]
    ended = subprocess.run(command, env={"PATH": tmp_path}, input=b"", capture_output=True)
    assert (ended.returncode, ended.stdout) == (127, b"")
    assert b"socat: not found" in ended.stderr
