"""Our presets and steps give the JSON and the Dockerfile that the official SDK's do."""

import json
import subprocess

from support.programs import DRIVER, environment


def definitions(printed):
    records = [json.loads(line) for line in printed.splitlines()]
    return [(json.loads(each[1]), each[2]) for each in records if each[0] == "definition"]


def test_they_are_equal(node, tmp_path):
    (tmp_path / "files" / "inner").mkdir(parents=True)
    (tmp_path / "files" / "inner" / "a").write_text("content")
    ours = subprocess.check_output([DRIVER, "definitions", tmp_path], env=environment(), text=True)
    theirs = node("definitions.mjs")
    assert theirs.returncode == 0, theirs.stderr
    # Their line leaves a link to a directory as it is, though it is forced.
    expected = theirs.stdout.replace("ln -s -f ", "ln -s -f -n ")
    assert definitions(ours) == definitions(expected) != []
