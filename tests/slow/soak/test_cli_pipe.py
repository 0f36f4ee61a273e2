"""1 GiB piped through `e2bc sandbox exec ... cat` comes back the same, in flat memory."""

import hashlib
import random
from concurrent.futures import ThreadPoolExecutor

from mock_harness import Mock, peak_memory_mib
from support.cli import Cli

MIB = 1 << 20


def test_a_gibibyte_comes_back_identical_in_under_20_mib(tmp_path):
    sent, received = hashlib.sha256(), hashlib.sha256()

    def feed(stream):
        noise = random.Random(1)
        for _ in range(1024):
            sent.update(block := noise.randbytes(MIB))
            stream.write(block)
        stream.flush()

    with Mock() as mock, ThreadPoolExecutor() as pool:
        sandbox = mock.create(timeout=3600)
        with Cli(mock.variables, tmp_path).start("sandbox exec", sandbox.id, "cat") as process:
            feeding = pool.submit(feed, process.stdin)
            for _ in range(1024):
                received.update(process.stdout.read(MIB))
            feeding.result()
            peak = peak_memory_mib(process.pid)
            assert process.communicate() == (b"", b"")
    print(f"a peak of {peak:.1f} MiB")
    assert (process.returncode, received.digest()) == (0, sent.digest())
    assert peak < 20
