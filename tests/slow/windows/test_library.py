"""Trees and workspaces through the DLL."""

import hashlib
import os
import subprocess

import pytest

from slow.windows.git_relay import git_relay
from slow.windows.test_files import files_in
from slow.windows.wine import HERE, compiler_of
from support.cli import PATIENCE_SECONDS
from support.programs import ROOT, environment
from support.storage import make_tree

UNFIT = ["..\\out", "C:\\out", "keep:stream", "CON", "nul.txt", "keep.", "keep ", "GIT~1", "KEEP"]
LISTING = "find . -mindepth 1 -name .git -prune -o -printf '%p %y %m %l\\n' | sort"
PROJECT = """
    mkdir -p bin 雪/empty; mkdir -m 700 private; printf 'a\\r\\n\\032\\0b\\n' >雪/é.bin
    echo true >bin/run; chmod 755 bin/run; echo k >private/key; chmod 600 private/key
    ln -s ../雪/é.bin bin/link; ln -s /nowhere dangling
"""


@pytest.fixture(scope="session")
def program(wine):
    subprocess.run(["cmake", "--build", wine.build, "--target", "e2b"], check=True)
    made = wine.build / "bin/library.exe"
    includes = [f"-I{ROOT / each}/include" for each in ("runtime", "generated", "src/sdk")]
    sources = [HERE / "library_windows.c", wine.build / "lib/libe2b.dll.a", "-lws2_32"]
    subprocess.run(
        [compiler_of(wine.build), "-municode", *includes, *sources, "-o", made], check=True
    )
    return wine.script("library", made)


@pytest.fixture
def library(program, lasting_mock, lab, folder):
    def run(verb, source, target, **variables):
        ended = subprocess.run(
            [program, verb, lab.id, source, target],
            env=environment(lasting_mock.variables | variables),
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            errors="surrogateescape",
            timeout=3 * PATIENCE_SECONDS,
        )
        assert ended.returncode == 0, ended.stderr
        return ended.stdout.splitlines()

    return run


@pytest.fixture
def git(wine, tmp_path):
    """The variables that give the library a git."""
    build = [compiler_of(wine.build), "-municode", HERE / "git_windows.c", "-lws2_32"]
    subprocess.run([*build, "-o", tmp_path / "git.exe"], check=True)
    with git_relay(wine.drive_c) as port:
        yield {"WINEPATH": wine.path(tmp_path), "RELAY_PORT": str(port)}


def test_a_tree_comes_back_as_it_was(library, wine, lab, folder):
    deep = "/".join(["long-name" * 5] * 7)
    lab.run(
        f"mkdir tree; cd tree; {PROJECT} mkdir -p {deep}; echo x >{deep}/x; touch -d @86400 bin/run"
    )
    for _ in range(2):
        assert library("download", "tree", wine.path(folder / "new/copy")) == []
    copy = folder / "new/copy"
    assert (copy / "雪/é.bin").read_bytes() == b"a\r\n\x1a\0b\n"
    assert (copy / "bin/link").read_text() == "../雪/é.bin"
    assert (copy / "bin/run").stat().st_mtime == 86400
    library("upload", "NEW\\copy", "back")
    assert lab.run(f"cd back; {LISTING}") == lab.run(f"cd tree; {LISTING}")
    assert lab.run("cmp tree/雪/é.bin back/雪/é.bin && stat -c %Y back/bin/run") == "86400\n"


def test_descriptors_in_text_mode_change_no_byte(library, lab, folder):
    library("stream", "a\r\n\x1a\nb", "streamed")
    assert lab.read("streamed").body == (folder / "streamed").read_bytes() == b"a\r\n\x1a\nb"


def test_a_size_has_64_bits(library, folder):
    with open(folder / "large", "wb") as file:
        file.truncate(5 << 30)
    assert library("list", ".", "") == [f"{5 << 30} large"]


def test_a_note_of_the_first_version_is_read(library, wine, lab, folder):
    make_tree(folder, {"script": "true"})
    name = hashlib.sha256(wine.path(folder / "script").replace("\\", "/").encode()).hexdigest()
    (store,) = wine.drive_c.glob("users/*/AppData/Local")
    make_tree(store, {f"e2b-c/modes-v1/{name}": "100750 0 0\n"})
    library("upload", "script", "noted")
    assert lab.run("stat -c %a noted") == "750\n"


@pytest.mark.parametrize(("verb", "told"), [("download", "skipped app/"), ("pull", "conflict ")])
def test_a_name_that_cannot_be_had_is_told_and_harms_nothing(library, lab, folder, verb, told):
    make_tree(folder, {"app/keep": "mine", "app/sub/keep": "mine"})
    library("push", "app", verb)
    names = [*UNFIT, "SUB/keep", "aux/x"]
    writes = ";".join(f"echo theirs >'{name}'" for name in [*names, "é", "É"])
    lab.run(f"cd {verb}; mkdir SUB aux; {writes}")
    lines = library(verb, verb, "app")
    assert [name for name in names if told + name not in lines] == []
    (taken,) = (name for name in "éÉ" if told + name not in lines)
    assert files_in(folder) == {
        "app/keep": "mine",
        "app/sub/keep": "mine",
        f"app/{taken}": "theirs\n",
    }
    library("push", "app", verb)
    assert lab.run(f"cd {verb}; grep -rl theirs . | wc -l") == f"{len(names) + 2}\n"


def test_names_that_are_not_utf8_are_skipped(library, lab, folder):
    lab.run("mkdir bytes; cd bytes; echo 1 >$'a\\xff'; echo 2 >$'a\\xfe'; echo 3 >fit")
    assert len(library("download", "bytes", ".")) == 2
    assert files_in(folder) == {"fit": "3\n"}


def test_a_workspace_keeps_modes_and_links_and_follows_a_change_of_case(library, lab, folder):
    make_tree(
        folder, {"readme": "r", "Docs/a": "a", "notes": "n", ".gitignore": "*.log", "a.log": ""}
    )
    library("push", ".", "work")
    lab.run(f"cd work; {PROJECT} mv readme README; mv Docs docs; echo more >>notes")
    assert [line for line in library("pull", "work", ".") if "conflict" in line] == []
    assert {"README", "docs"} <= set(os.listdir(folder)) and (
        folder / "notes"
    ).read_text() == "nmore\n"
    assert "sent 0" in library("push", ".", "work")
    lab.run("cd work; ln -sfn run bin/link; chmod 644 bin/run")
    library("pull", "work", ".")
    (folder / "notes").rename(folder / "NOTES")
    for remote in ("work", "fresh"):
        library("push", ".", remote)
    listing = lab.run(f"cd fresh; {LISTING}")
    assert listing == lab.run(f"cd work; {LISTING}")
    assert "./bin/link l 777 run\n" in listing and "a.log" not in listing


def test_git_gives_the_history_the_modes_and_the_merges(library, git, lab, folder):
    """The folder is as git for Windows checks one out: a link is a file, and no file has a mode."""
    make_tree(
        folder, {"run": "true\n", "雪/list": "1\n2\n3\n4\n5\n", ".gitignore": "*.log", "a.log": ""}
    )
    check_out = """
        chmod +x run; ln -s run link; git init -q; git add .
        git -c user.name=a -c user.email=a@example.com commit -qm first
        git config core.symlinks false; git config core.filemode false
        rm link; printf run >link; chmod -x run
    """
    subprocess.run(["sh", "-ec", check_out], cwd=folder, check=True)
    assert library("push", ".", "repository", **git) == ["sent 4"]
    shown = lab.run(
        "cd repository; git status -s; git log --format=%s; stat -c %a run; readlink link"
    )
    assert shown == "first\n755\nrun\n"
    lab.run("cd repository; sed -i s/1/one/ 雪/list; chmod -x run")
    (folder / "雪/list").write_text("1\n2\n3\n4\nfive\n")
    library("pull", "repository", ".", **git)
    assert (folder / "雪/list").read_text() == "one\n2\n3\n4\nfive\n"
    assert library("push", ".", "repository", **git) == ["sent 1"]
    assert lab.run("stat -c %a repository/run") == "644\n"


@pytest.mark.parametrize(
    ("hooks", "spelling"),
    [("à/hooks", "À/hooks"), (".husky", ".hu\u017fky")],
    ids=["case", "long-s"],
)
def test_hooks_are_not_made_under_another_spelling(library, git, lab, folder, hooks, spelling):
    make_tree(folder, {"keep": "mine"})
    subprocess.run(
        ["sh", "-ec", f"git init -q; git config core.hooksPath {hooks}"], cwd=folder, check=True
    )
    remote = f"hooked{len(hooks)}"
    library("push", ".", remote, **git)
    lab.run(f"cd {remote}; mkdir -p {spelling} 雪; touch {spelling}/pre-commit 雪/fit")
    assert f"conflict {spelling}/pre-commit" in library("pull", remote, ".", **git)
    assert (list(folder.rglob("pre-commit")), (folder / "雪/fit").exists()) == ([], True)


def test_a_junction_in_the_folder_is_not_entered(library, lab, folder):
    """Wine hides this machine's links and makes none, but shows a mount as a junction."""
    junction = folder / "app/sub"
    junction.mkdir(parents=True)
    subprocess.run(["mount", "-t", "tmpfs", "none", junction], check=True)
    try:
        lab.run("mkdir -p linked/sub; echo theirs >linked/sub/x")
        with pytest.raises(AssertionError, match="conflict: app/sub is a"):
            library("download", "linked", "app")
        assert files_in(folder) == {}
    finally:
        subprocess.run(["umount", "--lazy", junction], check=True)
