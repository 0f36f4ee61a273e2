"""diff shows what has changed in the sandbox since the base."""

import json
import subprocess
from pathlib import Path


def test_git_apply_makes_the_same_changes_here(space):
    space.write({"a b": "1\n2\n", "gone": "x\n", "run": "", "link": Path("a"), "crlf": "a\r\n"})
    space.write({"kind": "file\n", ".gitattributes": "* text=auto -diff\n", 'q"\n\u00e9': "1"})
    space.upload()
    space.run(
        r"echo 3 >>'a b'; rm gone kind; chmod +x run; ln -sf b link; printf 'b\r\n' >>crlf;"
        "mkdir kind; echo new >kind/f; printf 2 >>q*"
    )
    result = space.diff()
    assert space.operations() == ["process.start"]
    assert [(each["path"], each["status"]) for each in result["files"]] == [
        ("a b", "changed"),
        ("crlf", "changed"),
        ("gone", "deleted"),
        ("kind", "deleted"),
        ("kind/f", "added"),
        ("link", "changed"),
        ('q"\n\u00e9', "changed"),
        ("run", "changed"),
    ]
    subprocess.run(["git", "apply"], cwd=space.local, input=result["text"].encode(), check=True)
    assert space.here() == space.there()


def test_what_rules_ignore_is_left_out_and_repositories_inside_are_not(space):
    space.write({".gitignore": "*.log\nbuild/\n", "src/a": "1", "b": b"\0"})
    space.upload(exclude=["*.tmp"])
    space.run(
        "mkdir build empty; touch build/x src/x.log x.tmp src/new; git init -q inner;"
        "touch inner/f; echo >>b; mkfifo pipe; echo a >src/.gitignore; echo >>src/a"
    )
    inside = {"src/.gitignore": "added", "src/a": "changed", "src/new": "added"}
    assert space.changes() == inside | {"inner/f": "added", "b": "changed"}
    assert space.changes(path=f"~/{space.remote}/src/") == inside
    assert "Binary files a/b and b/b differ" in space.diff(path=f"{space.remote}/b")["text"]
    space.run("rm -r src")
    assert space.changes(path=f"{space.remote}/src/a") == {"src/a": "deleted"}


def test_a_large_diff_is_bounded_and_says_how_to_see_the_rest(space):
    space.write({"huge": "", "small": ""})
    space.upload()
    space.run("yes '\"\t' | head -n 20000 >huge; echo seen >small")
    both = space.diff()
    assert "+seen" in both["text"] and "huge" not in both["text"] and "as path" in both["note"]
    alone = space.diff(path=f"{space.remote}/huge")
    assert '+"\t\n' in alone["text"] and "read_file" in alone["note"]
    space.run("for n in {1..300}; do echo $n >new$n; done")
    many = space.diff()
    assert "of 302" in many["note"]
    assert all(len(json.dumps(each)) < 12_000 for each in (both, alone, many))


def test_a_path_that_is_no_workspace_gets_advice(space):
    assert "Use upload first" in space.server.failure("diff", **space.arguments())
    space.upload()
    assert space.diff() == {"files": [], "text": ""}
    mistyped = space.server.failure("diff", **space.arguments(path=f"{space.remote}/workspace"))
    assert "No such file" in mistyped and "upload" not in mistyped
    space.run("rmdir $PWD")
    assert "Use upload first" in space.server.failure("diff", **space.arguments())
