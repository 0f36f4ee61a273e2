"""The supervisor of a job, in states that a busy sandbox reaches only by chance."""

import subprocess

from support.programs import ROOT

# It runs the job `j` with the doze and the line that it is given.
SUPERVISE = """
cd "$1"; sandbox_home=$2/home/user; . ./records.sh; . ./supervisor.sh
dir=${stores[0]}/j segment=1048576 started=0
mkdir -p "$dir"
eval "doze() { $3; }"
line=$4
"""


def run(script, top, doze, line):
    (top / "var/tmp").mkdir(mode=0o1777, parents=True)
    command = ["bash", "-c", SUPERVISE + script, "bash", ROOT / "src/sdk/guest", top, doze, line]
    return subprocess.run(command, env={}, timeout=30, stdout=subprocess.PIPE, text=True).stdout


def test_the_end_of_a_job_is_seen_though_bash_misses_the_signal(tmp_path):
    """Such a hurried `read` leaves bash 5.2 with SIGCHLD blocked, in about one process in four."""
    doze = "read -r -t 0.000001 -u 3; read -r -t 0.002 -u 3"
    script = """supervise '' "$line" </dev/null; read_state; echo $code"""
    for attempt in range(25):
        assert run(script, tmp_path / str(attempt), doze, "sleep 0.02; exit 7") == "7\n"


def test_a_read_wakes_a_supervisor_whose_doze_never_ends(tmp_path):
    """Before bash 5.2, a `read` can miss its timeout."""
    doze = '[[ -e $dir/stuck ]] || { true >"$dir/stuck" && read -r -u 3; }; read -r -t 0.01 -u 3'
    script = """
    (exec 8> >(:); supervise '' "$line") </dev/null >/dev/null 2>&1 &
    trap 'kill -KILL $!' EXIT
    until [[ -e $dir/stuck ]]; do sleep 0.01; done
    . ./report.sh; . ./job.sh read j 10.000 0 0 100 0
    """
    line = f"until [ -e {tmp_path}/var/tmp/.e2b*/j/stuck ]; do sleep 0.01; done; exit 7"
    assert "exited 7" in run(script, tmp_path, doze, line)


def test_a_read_outlives_waking_a_supervisor_that_has_left_its_pipe(tmp_path):
    """One that is exiting closes the end that it dozes on before the end that wakes it."""
    doze = 'exec 3<&-; true >"$dir/left"; sleep 0.01'
    script = """
    (exec 8> >(:); supervise '' "$line") </dev/null >/dev/null 2>&1 &
    trap 'true >"$dir/go"; wait $!' EXIT
    until [[ -e $dir/left ]]; do sleep 0.01; done
    . ./report.sh; . ./job.sh read j 0.000 0 0 100 0
    """
    line = f"until [ -e {tmp_path}/var/tmp/.e2b*/j/go ]; do sleep 0.01; done"
    assert "running -1" in run(script, tmp_path, doze, line)
