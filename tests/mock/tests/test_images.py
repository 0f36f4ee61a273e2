"""Kinds of image: their utilities, working folder, login shell and disk."""

from collections.abc import Callable

import pytest

from mock_harness import Mock, Sandbox, acting_as

BOTH_KINDS_OF_ACCOUNT = pytest.mark.parametrize("real", [False, True], ids=["one-uid", "real"])


@BOTH_KINDS_OF_ACCOUNT
def test_busybox_stands_in_for_gnu(mock: Mock, require: Callable[..., None], real: bool) -> None:
    require(utilities="busybox", realAccounts=real)
    sandbox = mock.create()
    for name in ("tar", "dd", "stat", "/usr/bin/env", "/bin/find"):
        assert "BusyBox" in sandbox.run(f"{name} --help 2>&1; true")
    refused = sandbox.start("echo a | split --filter=cat").finish()
    assert (refused.exit_code, refused.stdout) == (1, "")
    assert sandbox.run("seq 3 | split -l 2 - part; cat partab") == "3\n"
    assert sandbox.start("stdbuf -oL true").finish().exit_code == 127
    assert "util-linux" in sandbox.run("setsid --version")
    assert sandbox.run("python3 -c 'import yaml; print(1)'") == "1\n"


def test_the_split_of_uutils_holds_output_back(mock: Mock, require: Callable[..., None]) -> None:
    script = "{ echo early; sleep 0.3; test -s out && echo seen >&2; } | split --filter='cat >out'"
    require(utilities="uutils")
    sandbox = mock.create()
    assert "GNU" not in sandbox.run("stat --version")
    assert (sandbox.start(script).finish().stderr, sandbox.read("out").body) == ("", b"early\n")


def test_a_copy_keeps_its_kind_of_image(mock: Mock, require: Callable[..., None]) -> None:
    require(utilities="busybox")
    sandbox = mock.create()
    mock.configure(utilities="gnu")
    assert "BusyBox" in sandbox.fork().run("ls --help 2>&1; true")
    assert "GNU" in mock.create().run("ls --version")


def test_a_setting_that_the_host_cannot_honour_is_refused() -> None:
    with Mock("--unconfined") as mock:
        for wanted in ({"realAccounts": True}, {"utilities": "uutils"}, {"diskMB": 48}):
            assert "confinement" in mock.try_configure(**wanted)
        assert mock.try_configure(harsh=True) is None
        settings = mock.get("/_mock/state")["settings"]
    assert (settings["realAccounts"], settings["diskMB"], settings["listLagMs"]) == (False, 0, 1000)


def test_commands_start_at_the_workdir_and_relative_paths_at_home(mock: Mock) -> None:
    mock.configure(workdir="/app")
    sandbox = mock.create(envVars={"HOME": "/tmp"})
    assert sandbox.write("main.py", b"").json[0]["path"] == "/home/user/main.py"
    assert sandbox.rpc("Filesystem/Stat", path="").json["entry"]["path"] == "/app"
    assert sandbox.run("pwd").endswith("/app\n")
    sandbox.rpc("Filesystem/Remove", path="/app").expect(200)
    assert sandbox.start("true").finish().error["message"] == "cwd '/app' does not exist"


def test_nobody_is_a_user_without_a_home(sandbox: Sandbox) -> None:
    refusal = sandbox.start("true", acting_as("nobody")).finish().error
    assert refusal["message"] == "cwd '/nonexistent' does not exist"


@pytest.mark.usefixtures("confinement")
def test_a_login_shell_overwrites_the_path(mock: Mock) -> None:
    mock.configure(loginResetsPath=True)
    sandbox = mock.create(envVars={"PATH": "/mine:/usr/bin"})
    plain, login = sandbox.run("echo $PATH; bash -l -c 'echo $PATH'").split()
    assert ("/mine" in plain, "/mine" in login, "sbin" in login) == (True, False, False)


@BOTH_KINDS_OF_ACCOUNT
def test_a_disk_fills_up(mock: Mock, require: Callable[..., None], real: bool) -> None:
    require(diskMB=4, realAccounts=real)
    sandbox = mock.create()
    assert sandbox.info()["diskSizeMB"] == 4
    sandbox.write("f", b"old").expect(200)
    assert "No space left" in sandbox.start("head -c 5M /dev/zero > /tmp/big").finish().stderr
    sandbox.write("f", bytes(1 << 20)).expect(507)
    assert 0 < len(sandbox.read("f").body) < 1 << 20
    copy = sandbox.fork()
    sandbox.pause(memory=False)
    sandbox.resume()
    for one in (sandbox, copy):
        one.write("g", bytes(1 << 20)).expect(507)
        one.run("rm /tmp/big")
        one.write("g", bytes(1 << 20)).expect(200)
