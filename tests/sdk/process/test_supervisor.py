"""The supervisor of a job, by itself, in a state that a sandbox reaches only by chance."""

import subprocess

from support.programs import ROOT

# When a `read -t` runs out before it has begun to wait, as on a busy machine, bash 5.2 takes its
# signal mask from stray memory. That blocks SIGCHLD in about one process in four.
HURRIED = """
cd "$1"; . ./records.sh; . ./supervisor.sh
dir=$2 segment=1048576
doze() { read -r -t 0.000001 -u 3; read -r -t 0.005 -u 3; }
supervise '' 'sleep 0.02; exit 7' </dev/null
"""


def test_the_end_of_a_job_is_seen_though_bash_misses_the_signal(tmp_path):
    for _ in range(25):
        command = ["bash", "-c", HURRIED, "bash", ROOT / "src/sdk/guest", tmp_path]
        subprocess.run(command, env={}, timeout=20)
        assert (tmp_path / "state").read_text().split()[-1] == "7"
        (tmp_path / "state").unlink()
