"""A file of 4 GiB, and 1 GB of output from a command and from a job, pass in flat memory."""

import contextlib
import shutil
import subprocess
import time

import pytest

from mock_harness import Mock, peak_memory_mib
from support.programs import environment
from support.suites import command_for

PATIENCE_SECONDS = 1200
# It includes the program itself, and two copies of the 8 MiB that a command's result keeps.
MOST_MIB = 80


def watch_memory(process):
    peak = 0
    deadline = time.monotonic() + PATIENCE_SECONDS
    while process.poll() is None and time.monotonic() < deadline:
        with contextlib.suppress(IndexError):  # A process that has just ended shows no peak.
            peak = peak_memory_mib(process.pid)
        time.sleep(0.01)
    process.kill()
    return peak


@pytest.mark.parametrize(("suite", "disk_gib"), [("large_file", 5), ("long_output", 1)])
def test_memory_stays_flat(tmp_path, suite, disk_gib):
    if shutil.disk_usage(tmp_path).free < disk_gib << 30:
        pytest.skip(f"needs {disk_gib} GiB of disk")
    with Mock(TMPDIR=str(tmp_path)) as mock:
        # AddressSanitizer would otherwise hold on to all that is freed.
        variables = environment(mock.variables | {"ASAN_OPTIONS": "quarantine_size_mb=1"})
        with subprocess.Popen(command_for(f"slow/soak/{suite}.c"), env=variables) as process:
            peak = watch_memory(process)
    print(f"{suite}: a peak of {peak:.0f} MiB")
    assert process.returncode == 0
    assert 0 < peak < MOST_MIB
