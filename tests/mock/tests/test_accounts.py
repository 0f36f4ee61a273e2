"""Real accounts: owners, permissions and sudo."""

import uuid
from collections.abc import Callable
from pathlib import Path

import pytest

from mock_harness import Mock, Sandbox, acting_as, eventually, processes_with


@pytest.fixture
def sandbox(mock: Mock, require: Callable[..., None]) -> Sandbox:
    require(realAccounts=True)
    return mock.create(timeout=3600)


def test_a_process_has_its_users_rights_and_sudo_has_roots(sandbox: Sandbox) -> None:
    assert sandbox.run("id") == "uid=1000(user) gid=1000(user) groups=1000(user),27(sudo)\n"
    for script in ("touch /etc/f", "ls /root", "cat /etc/sudoers"):
        assert "Permission denied" in sandbox.start(script).finish().stderr
    outcome = sandbox.start("sudo touch /etc/f && stat -c %U /etc/f").finish()
    assert (outcome.stdout, outcome.stderr) == ("root\n", "")
    assert sandbox.start("id -u; cat /etc/f", acting_as("root")).finish().stdout == "0\n"
    process = {"cmd": "true", "cwd": "/root"}
    refusal = sandbox.stream("Process/Start", process=process).finish().error
    assert refusal["message"].endswith("permission denied")


def test_a_transfer_ignores_rights_and_a_write_takes_the_file(sandbox: Sandbox) -> None:
    inode = sandbox.run("sudo sh -c 'umask 77; echo secret > f'; stat -c %i f").strip()
    assert sandbox.read("f").body == b"secret\n"
    assert sandbox.rpc("Filesystem/Stat", path="f").json["entry"]["owner"] == "root"
    sandbox.write("f", b"mine").expect(200)
    assert sandbox.run("stat -c '%i %U:%G %a' f") == f"{inode} user:user 600\n"


def test_writing_the_sudoers_file_as_user_breaks_sudo(sandbox: Sandbox) -> None:
    sandbox.write("/etc/sudoers", sandbox.read("/etc/sudoers").body).expect(200)
    assert "owned by uid 1000" in sandbox.start("sudo -n true").finish().stderr


def test_what_envd_creates_belongs_to_the_user_in_the_request(sandbox: Sandbox) -> None:
    raw = {"Content-Type": "application/octet-stream"}
    sandbox.envd("POST", "/files?path=/tmp/r/f&username=root", b"", raw).expect(200)
    sandbox.write("/opt/a/f", b"").expect(200)
    sandbox.write("part", b"").expect(200)
    sandbox.rpc("Filesystem/MakeDir", path="/opt/b/c").expect(200)
    sandbox.rpc("Filesystem/Move", source="/tmp/r/f", destination="/opt/d/f").expect(200)
    joining = {"source_paths": ["part"], "destination": "/opt/e"}
    sandbox.envd("POST", "/files/compose", joining).expect(200)
    assert sandbox.run("find /opt /tmp/r -user root").split() == ["/opt", "/opt/d/f", "/tmp/r"]


def test_only_root_can_signal_what_sudo_started(sandbox: Sandbox) -> None:
    stream = sandbox.start("sudo sh -c 'echo $$; exec sleep 100'")
    stream.pid()
    kill = f"kill -9 {int(stream.output())}"
    assert "not permitted" in sandbox.start(kill).finish().stderr
    assert sandbox.start(kill, acting_as("root")).finish().exit_code == 0
    assert stream.finish().exit_code != 0


def test_the_pipes_are_roots(sandbox: Sandbox) -> None:
    for script in (": < /dev/stdin", "echo > /dev/stderr"):
        assert "Permission denied" in sandbox.start(script).finish().stderr


def test_the_password_file_names_the_users_and_their_homes(sandbox: Sandbox) -> None:
    sandbox.run("sudo useradd --create-home --home-dir /srv/ann ann")
    assert sandbox.start("whoami; pwd", acting_as("ann")).finish().stdout == "ann\n/srv/ann\n"
    process = {"cmd": "sudo", "args": ["-n", "true"], "cwd": "/tmp"}
    assert sandbox.stream("Process/Start", acting_as("nobody"), process=process).finish().exit_code


def test_owners_survive_a_fork_and_a_cold_boot(sandbox: Sandbox) -> None:
    sandbox.run("touch mine; sudo install -m 600 -o nobody /dev/null theirs")
    copy = sandbox.fork()
    sandbox.pause(memory=False)
    sandbox.resume()
    for one in (sandbox, copy):
        assert one.run("sudo stat -c %U mine theirs") == "user\nnobody\n"


def test_terminals_ports_and_kernels_work(mock: Mock, sandbox: Sandbox) -> None:
    with sandbox.start("sudo id -un", pty={"size": {"cols": 80, "rows": 24}}) as stream:
        stream.pid()
        assert stream.output().startswith(b"root")
    assert "127.0.0.1" in sandbox.run("ip -4 address show up")
    other = mock.create("code-interpreter-v1")
    cell = {"language": "bash", "code": "id -u"}
    assert b'"1000\\n"' in mock.send("POST", "/execute", cell, other.headers(49999)).body


def test_root_has_no_rights_over_the_host(sandbox: Sandbox) -> None:
    tried = "for p in /usr/lib /usr/bin /proc/sys/vm/swappiness; do test ! -w $p || echo $p; done"
    assert sandbox.start(tried, acting_as("root")).finish().stdout == ""
    assert sandbox.run(f"sudo ls -d {__file__} 2>/dev/null; true") == ""


@pytest.mark.usefixtures("sandbox")
def test_nothing_of_roots_is_left_behind(tmp_path: Path) -> None:
    marker = f"sleeper-{uuid.uuid4()}"
    with Mock("--set", "realAccounts=true", TMPDIR=str(tmp_path)) as mock:
        script = f"touch /root/f; setsid bash -c 'exec -a {marker} sleep 100' &>/dev/null &"
        mock.create().start(script, acting_as("root")).finish()
        eventually(lambda: processes_with(marker))
        mock.process.kill()
        eventually(lambda: not processes_with(marker) and not any(tmp_path.iterdir()))
