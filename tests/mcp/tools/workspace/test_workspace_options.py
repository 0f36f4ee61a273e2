"""What only the SDK's options reach, and other kinds of sandbox."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from support.storage import drive


def test_a_push_can_keep_the_sandboxs_changes(space, mock):
    def push():
        report = drive("push", space.guest.id, space.local, space.remote, variables=mock.variables)
        assert report.expect().all("overwritten") == [[]]
        return report["files"], report["deleted"], sorted(report.all("kept")[0])

    space.write(dict.fromkeys(["theirs", "both", "ours", "dropped", "gone", "d/f"], "0"))
    assert push() == (6, 0, [])
    space.run("rm -r d; for f in theirs both dropped new; do printf 1 >$f; done")
    space.write(dict.fromkeys(["both", "ours", "new", "d/g"], "2"))
    for name in ("dropped", "gone"):
        (space.local / name).unlink()
    assert push() == (2, 1, ["both", "dropped", "new"])
    assert push() == (0, 0, ["both", "dropped", "new"])
    assert space.run("cat theirs both dropped new ours d/*") == "111122"
    changed = dict.fromkeys(["theirs", "both", "dropped"], "changed")
    assert space.changes() == changed | {"new": "added", "d/f": "deleted"}


def test_the_sdks_diff_has_binary_patches_and_is_cut_at_a_line(space, mock):
    def diff(limit):
        return drive("diff", space.guest.id, space.remote, limit, variables=mock.variables).expect()

    space.write({"b": b"\0\1", "caf\udce9": b"caf\xe9\n"})
    space.upload()
    space.run(r"printf '\0\2' >b; for f in caf*; do printf 'th\351\n' >$f; done")
    whole, start = diff("0"), diff("30")
    assert (whole["is_cut"], start["is_cut"], start["text"]) == (0, 1, "diff --git a/b b/b\n")
    patch = whole["text"].encode(errors="surrogateescape")
    subprocess.run(["git", "apply"], cwd=space.local, input=patch, check=True)
    assert space.here() == space.there()


@pytest.mark.parametrize(
    "_",
    [pytest.param(kind, marks=pytest.mark.needs(utilities=kind)) for kind in ("busybox", "uutils")],
)
def test_other_utilities_do_as_well(space, mock, _):
    space.guest = mock.create()
    space.write({"a": "1", "-d/new\nline": "1", "link": Path("a"), "e": None, "folder/f": ""})
    space.upload()
    space.run("echo 2 >a; chmod 700 e; touch own")
    assert space.changes() == {"a": "changed", "own": "added"}
    shutil.rmtree(space.local / "folder")
    space.write({"folder": "2", "-d/new\nline": "2", "own": "2"})
    result = space.upload()
    assert (result["deleted"], sorted(result["overwritten"])) == (1, ["a", "own"])
    space.check_equal()

    # uutils' chmod and touch cannot take this name, of which the push keeps a copy.
    space.write({"caf\udce9": "1"})
    os.utime(space.local / "caf\udce9", (1, 1))
    space.upload()
    assert space.run("[[ $(echo caf*) -ot folder ]] || echo new") == "new\n"
    space.run("for f in caf*; do echo 2 >$f; done")
    space.upload()
    assert space.run("cat <caf*") == "1"
