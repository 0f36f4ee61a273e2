"""The CUnit suites in api/, and the example."""

from pathlib import Path

import pytest

from support.programs import BUILD
from support.storage import make_tree, run


@pytest.fixture
def suite(mock, tmp_path):
    program = BUILD / "bin" / "e2b-storage-tests"
    if not program.exists():
        pytest.skip("CUnit is missing")
    return lambda name: run(program, name, variables=mock.variables, cwd=tmp_path)


@pytest.mark.parametrize("name", ["volumes", "secrets"])
def test_volumes_and_secrets(mock, suite, name):
    suite(name)
    assert len(mock.get("/_mock/requests", operation=f"{name}.list")) > 1


def test_a_host_that_lacks_them(mock, suite):
    mock.configure(profile="partial")
    missing = mock.get("/_mock/state")["settings"]["missingOperations"]
    mock.configure(missingOperations=[*missing, "secrets.*"])
    suite("lacking")
    assert mock.get("/_mock/requests", operation="volumeContent.*") == []


def test_builds_from_steps(mock, suite, tmp_path):
    make_tree(tmp_path, {"file": "content", "link": Path("file")})
    suite("templates")
    created = mock.get("/_mock/requests", operation="templates.create")[0]["json"]
    assert created == {"name": "steps", "tags": ["text"], "cpuCount": 4, "memoryMB": 1024}
    starts = mock.get("/_mock/requests", operation="templates.startBuild")
    steps, ready, plain = (one["json"] for one in starts[:3])
    assert [(step["type"], step["args"], step["force"]) for step in steps.pop("steps")] == [
        ("ENV", ["text", "text"], False),
        ("RUN", ["true", "root"], False),
        ("COPY", ["link", "text", "text", "0640"], False),
        ("RUN", ["test -f text -a ! -L text"], True),
        ("USER", ["text"], True),
    ]
    assert steps == {
        "fromImage": "text",
        "fromImageRegistry": {"type": "registry", "username": "text", "password": "text"},
        "force": False,
        "readyCmd": "true # remark",
    }
    assert ready["readyCmd"].split(" && ") == [
        '[ -n "$(ss -Htuln sport = :80)" ]',
        """curl -s -o /dev/null -w "%{http_code}" 'http://127.0.0.1:1/?a&b' | grep -q "204\"""",
        """[ -f 'it'"'"'s' ]""",
        "pgrep 'a b' > /dev/null",
        "( true\n)",
        "sleep 3",
    ]
    assert (ready["fromTemplate"], plain["fromImage"]) == ("base", "e2bdev/base")


def test_the_example(mock):
    output = run(BUILD / "examples" / "build_template", variables=mock.variables)
    assert output.endswith(b"| Build finished\nHello from a template\n")
