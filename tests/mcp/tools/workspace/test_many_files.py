"""With hundreds of files, the sandbox deals with the plain ones in bulk, and must miss nothing."""

import pytest

from support.workspaces import STORE

MANY = {f"d{n % 3}/f{n}": "1" for n in range(240)}
MODES = {"d0/f0": 0o600, "d0/f3": 0o755, "d0/f6": 0o664, "d0/f9": 0o4755, "d1": 0o750}
TOUCH_ALL = "find . -type f -exec touch -t 200001010000 {} +"


def edit_unseen(path):
    return f"cp -p {path} ../time; printf 2 >{path}; touch -r ../time {path}"


@pytest.fixture
def crowd(space):
    space.write(MANY | {"-": "1", "a\nb": "1"})
    (space.local / "link").symlink_to("d0")
    for path, mode in MODES.items():
        (space.local / path).chmod(mode)
    space.upload()
    return space


def test_an_edit_that_keeps_the_size_and_the_time_is_seen_at_once(crowd):
    crowd.run(edit_unseen("d1/f1"))
    assert crowd.changes() == {"d1/f1": "changed"}
    crowd.run(TOUCH_ALL)
    assert crowd.changes() == {"d1/f1": "changed"}
    crowd.run(f"{edit_unseen('d2/f2')}; rm d2/f5")
    assert crowd.changes() == {"d1/f1": "changed", "d2/f2": "changed", "d2/f5": "deleted"}
    assert sorted(crowd.upload()["overwritten"]) == ["d1/f1", "d2/f2", "d2/f5"]
    crowd.check_equal()


@pytest.mark.parametrize(("path", "mode"), [("d1/f1", 600), ("d0/f0", 644), ("d0/f9", 755)])
def test_a_mode_that_git_cannot_see_is_seen_among_touched_files(crowd, path, mode):
    crowd.run(f"{TOUCH_ALL}; chmod {mode} {path}")
    assert crowd.changes() == {path: "changed"}


def test_touched_files_are_not_read_again_once_they_have_settled(crowd):
    crowd.run(f"{TOUCH_ALL}; sleep 2")
    assert crowd.changes() == {}
    suspects = f"GIT_INDEX_FILE={STORE}/index git --git-dir=../bare --work-tree=. diff-files"
    assert crowd.run(f"git init -q --bare ../bare; {suspects}") == ""
