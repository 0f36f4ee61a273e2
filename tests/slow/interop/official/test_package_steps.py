"""The real apt-get, pip, npm and git take our steps' lines. Each sees only a scratch folder."""

import json
import os
import subprocess
import tarfile
import zipfile

import pytest

from support.programs import DRIVER, environment

STEPS = ("apt", "pip", "npm", "npm -g", "git")


@pytest.fixture
def shell(tmp_path):
    def run(line, **variables):
        variables |= {"PATH": os.environ["PATH"], "HOME": str(tmp_path), "LC_ALL": "C"}
        done = subprocess.run(
            ["bash", "-c", line],
            cwd=tmp_path,
            env=variables,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            timeout=120,
        )
        return done.returncode, done.stdout

    return run


def line_of(step, name):
    printed = subprocess.check_output([DRIVER, "packages", name], env=environment(), text=True)
    steps = json.loads(json.loads(printed.splitlines()[0])[1])["steps"]
    return steps[STEPS.index(step)]["args"][0]


def test_apt(shell, tmp_path):
    (tmp_path / "etc/apt").mkdir(parents=True)
    (tmp_path / "lists/partial").mkdir(parents=True)
    (tmp_path / "status").touch()
    (tmp_path / "etc/apt/sources.list").write_text(f"deb [trusted=yes] file:{tmp_path} ./\n")
    rest = "Version: 1~a\nArchitecture: all\nFilename: none.deb\nSize: 1\n\n"
    (tmp_path / "Packages").write_text(
        f"Package: g++\nRecommends: extra\n{rest}Package: extra\n{rest}"
    )
    (tmp_path / "apt.conf").write_text(
        f'Dir "{tmp_path}"; Dir::State "."; Dir::Cache "."; Dir::State::status "{tmp_path}/status";'
        'APT::Get::Simulate "true";'
    )
    config = {"APT_CONFIG": str(tmp_path / "apt.conf")}
    status, said = shell(line_of("apt", "g++=1~a"), **config)
    assert status == 0 and "Inst g++" in said and "Inst extra" not in said, said
    assert "Unable to locate package --help" in shell(line_of("apt", "--help"), **config)[1]


@pytest.mark.parametrize("name", ["a>=1", "-e/a-1-py3-none-any.whl"])
def test_pip(shell, tmp_path, name):
    (tmp_path / "-e").mkdir()
    with zipfile.ZipFile(tmp_path / "-e/a-1-py3-none-any.whl", "w") as wheel:
        wheel.writestr("a.py", "")
        wheel.writestr("a-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: a\nVersion: 1\n")
        wheel.writestr("a-1.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        wheel.writestr("a-1.dist-info/RECORD", "")
    status, said = shell(
        "PATH=/usr/bin; " + line_of("pip", name),
        PIP_CONFIG_FILE=os.devnull,
        PIP_NO_INDEX="1",
        PIP_FIND_LINKS=str(tmp_path / "-e"),
        PIP_BREAK_SYSTEM_PACKAGES="1",
    )
    assert status == 0 and list(tmp_path.glob(".local/**/a.py")), said


def test_npm(shell, tmp_path):
    manifest = tmp_path / "package.json"
    manifest.write_text('{"name": "a", "version": "1.0.0"}')
    with tarfile.open(tmp_path / "-g $a.tgz", "w:gz") as archive:
        archive.add(manifest, "package/package.json")
    manifest.write_text("{}")
    for step in "npm", "npm -g":
        status, said = shell(
            line_of(step, "-g $a.tgz"),
            npm_config_offline="true",
            npm_config_update_notifier="false",
            npm_config_prefix=str(tmp_path / "global"),
        )
        assert status == 0, said
    assert list(json.loads(manifest.read_text())["devDependencies"]) == ["a"]
    assert (tmp_path / "global/lib/node_modules/a").is_dir()


@pytest.mark.parametrize(("url", "commits"), [("file://{}/-u", 1), ("-u", 2)])
def test_git(shell, tmp_path, url, commits):
    """A clone from a plain path has all the history, whatever its depth."""
    commit = "git -c user.name=a -c user.email=a@b commit -q --allow-empty -m a"
    shell(f'git init -q ./-u; cd ./-u; {commit}; {commit}; git branch "it\'s"; {commit}')
    status, said = shell(line_of("git", url.format(tmp_path)))
    assert status == 0, said
    assert shell("git -C 'a copy' rev-list --count --all") == (0, f"{commits}\n")
