"""Local paths, workspaces, and names that Windows cannot hold."""

import pytest

from mock_harness import eventually
from slow.windows.wine import CONTROL_C_EXIT, press_ctrl_c
from support.calls import let_lists_catch_up
from support.cli import PATIENCE_SECONDS
from support.storage import make_tree

UNFIT = ["..\\out", "a\\b", "C:\\out", "keep:stream", "CON", "nul.txt", "keep.", "keep ", "a?"]


def files_in(folder):
    found = (each for each in folder.rglob("*") if each.is_file())
    return {str(each.relative_to(folder)): each.read_text() for each in found}


def test_each_way_to_write_a_local_path_is_local(e2bc, wine, lab, folder):
    make_tree(folder, {"sub/naïve 雪.txt": "text"})
    whole = wine.path(folder / "sub/naïve 雪.txt")
    relative = "sub\\naïve 雪.txt"
    forms = [
        whole,
        whole.replace("\\", "/"),
        f"\\\\?\\{whole}",
        relative,
        f"C:{relative}",
    ]
    for number, form in enumerate(forms):
        e2bc("cp", form, f"lab:form{number}/")
        assert lab.read(f"form{number}/naïve 雪.txt").body == b"text", form
    e2bc("cp", "lab:form0/naïve 雪.txt", wine.path(folder / "new") + "\\")
    e2bc("cp", "lab:form0/naïve 雪.txt", "C:")
    assert files_in(folder) == dict.fromkeys(
        ("sub/naïve 雪.txt", "new/naïve 雪.txt", "naïve 雪.txt"), "text"
    )


def test_a_share_is_a_local_path(e2bc, wine, lab, folder):
    """Wine stands a folder in for it, so nothing is connected to."""
    share = wine.prefix / "dosdevices/unc/localhost/team"
    share.parent.mkdir(parents=True, exist_ok=True)
    share.symlink_to(make_tree(folder, {"plan": "text"}))
    try:
        e2bc("cp", "\\\\localhost\\team\\plan", "lab:shared/")
    finally:
        share.unlink()
    assert lab.read("shared/plan").body == b"text"


def test_one_letter_is_a_label_where_it_cannot_be_a_drive(e2bc, wine, mock, folder):
    box = mock.create(metadata={"e2b-c.label": "c", "e2b-c.owner": "local"})
    let_lists_catch_up(mock)
    make_tree(folder, {"file": "text"})
    e2bc("cp", wine.path(folder / "file"), "c:one")
    e2bc("push . c:two")
    assert (box.read("one").body, box.read("two/file").body) == (b"text", b"text")
    assert "c: and c: could each be a drive or a label" in e2bc.failure("cp c:file c:three")
    assert "must be SANDBOX:PATH" in e2bc.failure("cp file", wine.path(folder / "copy"))


def test_a_workspace_goes_both_ways_and_keeps_its_modes(e2bc, wine, lab, folder):
    make_tree(folder, {"src/雪.txt": "a\n", "gone": "", "run.sh": "true\n"})
    here = wine.path(folder)
    e2bc("push", here, "lab:both")
    lab.run("cd both; echo b >>src/雪.txt; rm gone; chmod 755 run.sh; echo k >key; chmod 600 key")
    assert "+b" in e2bc("diff lab:both")
    e2bc("pull lab:both", here)
    assert files_in(folder) == {"src/雪.txt": "a\nb\n", "run.sh": "true\n", "key": "k\n"}
    (folder / "run.sh").write_text("false\n")
    for remote in ("both", "fresh"):
        e2bc("push", here, f"lab:{remote}")
        assert lab.run(f"cd {remote}; stat -c %a run.sh key; cat run.sh") == "755\n600\nfalse\n"


@pytest.mark.parametrize("command", ["cp", "pull"])
def test_an_unfit_name_neither_escapes_nor_overwrites(e2bc, lab, folder, command):
    make_tree(folder, {"app/keep": "mine"})
    e2bc(f"push app lab:{command}")
    names = [*UNFIT, "KEEP"]
    lab.run(f"cd {command}; echo ok >fit;" + ";".join(f"echo theirs >'{name}'" for name in names))
    status, out, err = e2bc.attempt(f"{command} lab:{command}/. app")
    assert status == 1
    assert [name for name in UNFIT if name not in out.decode() + err] == []
    assert files_in(folder) == {"app/keep": "mine", "app/fit": "ok\n"}


def test_one_file_is_not_copied_into_a_folder_under_an_unfit_name(e2bc, lab, folder):
    make_tree(folder, {"app/keep": "mine", "out": "mine"})
    names = ["..\\out", "keep.", "CON"]
    lab.run("mkdir single; cd single;" + ";".join(f"echo theirs >'{name}'" for name in names))
    for name in names:
        status, _, err = e2bc.attempt(f"cp lab:single/{name} app")
        assert (status, "so TO must name one" in err) == (1, True), name
    assert files_in(folder) == {"app/keep": "mine", "out": "mine"}


def test_push_follows_changes(e2bc, lab, folder):
    make_tree(folder, {"src/deep/a": "0"})
    with e2bc.start("push --watch . lab:watched") as process:
        try:
            assert any(b"Watching" in line for line in process.stderr)
            for path in ("src/deep/a", "src/new/雪"):
                make_tree(folder, {path: "1"})
                eventually(lambda path=path: lab.read(f"watched/{path}").body == b"1")
        finally:
            press_ctrl_c(process)
        assert process.wait(PATIENCE_SECONDS) == CONTROL_C_EXIT
        assert b"warning" not in process.stderr.read()


def test_run_pushes_this_folder_and_pauses(e2bc, mock, folder):
    make_tree(folder, {"雪": "text"})
    status, out, err = e2bc.attempt("run -- cat 雪")
    assert (status, out) == (0, b"text"), err
    eventually(lambda: mock.get("/v2/sandboxes", state="paused"))
