"""cp with pipes, devices, private files and Ctrl-C."""

import os
import signal
import stat
import subprocess
from pathlib import Path

from support.cli import PATIENCE_SECONDS

BYTES = bytes(range(256)) * 1000


def test_a_dash_a_pipe_and_a_device_are_written_through(e2bc, lab, tmp_path):
    e2bc("cp - lab:f", stdin=BYTES)
    assert e2bc.attempt("cp lab:f -") == (0, BYTES, "")
    assert list(tmp_path.glob("-*")) == []
    assert "name" in e2bc.failure("cp - lab:")
    assert "directory" in e2bc.failure("cp lab:/tmp -")

    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    with e2bc.start("cp lab:f pipe") as process:
        assert (pipe.read_bytes(), process.wait(PATIENCE_SECONDS)) == (BYTES, 0)
    with e2bc.start("cp pipe lab:f") as process:
        pipe.write_bytes(b"short")
        assert process.wait(PATIENCE_SECONDS) == 0
    assert pipe.is_fifo()

    terminal, device = os.openpty()
    e2bc("cp lab:f", os.ttyname(device))
    assert os.read(terminal, 100) == b"short"
    os.close(terminal)
    os.close(device)

    with (tmp_path / "log").open("ab", buffering=0) as log:
        log.write(b"a ")
        assert e2bc.start("cp lab:f /dev/fd/1", stdout=log, stdin=None, stderr=None).wait() == 0
    assert (tmp_path / "log").read_text() == "a short"


def test_a_private_file_stays_private(e2bc, lab, tmp_path):
    e2bc(
        "sandbox exec lab", "mkdir d; echo new | tee d/key d/run; chmod 644 d/key; chmod 755 d/run"
    )
    (tmp_path / "d").mkdir()
    files = [tmp_path / name for name in ("one", "d/key", "d/run")]
    for file in files:
        file.touch(0o600)
    e2bc("cp lab:d/run one")
    e2bc("cp lab:d .")
    assert {file.read_text() for file in files} == {"new\n"}
    assert [stat.S_IMODE(file.stat().st_mode) for file in files] == [0o600, 0o600, 0o700]


def is_writing_in(process: subprocess.Popen, folder: Path) -> bool:
    try:
        places = [fd.readlink() for fd in Path(f"/proc/{process.pid}/fd").iterdir()]
    except OSError:
        return False
    return any(place.parent == folder for place in places)


def test_ctrl_c_leaves_no_temporary_file_and_no_part_of_one(e2bc, lab, tmp_path):
    e2bc("sandbox exec lab", "mkdir d; for i in $(seq 40); do head -c 99999 /dev/zero >d/$i; done")
    e2bc.variables["TMPDIR"] = str(tmp_path)
    with e2bc.start("cp lab:d d") as process:
        while process.poll() is None and not is_writing_in(process, tmp_path / "d"):
            pass
        process.send_signal(signal.SIGINT)
        assert process.wait(PATIENCE_SECONDS) in (-signal.SIGINT, 0)
    assert list(tmp_path.rglob("*e2b-*")) == []
    assert {file.stat().st_size for file in (tmp_path / "d").iterdir()} <= {99999}

    with e2bc.start("cp - lab:d/1") as process:
        process.stdin.write(BYTES)
        process.stdin.flush()
        process.send_signal(signal.SIGINT)
        assert process.wait(PATIENCE_SECONDS) == -signal.SIGINT
    assert e2bc.attempt("cp lab:d/1 -")[1] == bytes(99999)
