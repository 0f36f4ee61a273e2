"""docs/from-javascript.tsv gives our name for each public member of E2B's packages, or a reason."""

import csv
import json
import re
import subprocess
from collections import Counter
from pathlib import Path

import pytest

from compatibility import library
from support.programs import ROOT

HERE = Path(__file__).parent
PACKAGES = ("e2b", "@e2b/code-interpreter", "@e2b/desktop")
EXCUSED = "-"
MOST_EXCUSED_MEMBERS = 12
MOST_EXCUSED_FIELDS = 9


@pytest.fixture(scope="module")
def rows():
    with (ROOT / "docs" / "from-javascript.tsv").open() as table:
        return list(csv.DictReader(table, delimiter="\t", restval=""))


@pytest.fixture(scope="module")
def theirs():
    """The members that are not deprecated, by package and name."""
    members = json.loads(subprocess.check_output(["node", HERE / "members.mjs", *PACKAGES]))
    return {(each["package"], each["name"]): each for each in members if not each["deprecated"]}


@pytest.fixture(scope="module")
def ours():
    """The names in our public headers. A struct's members go by its other names too."""
    facts = library.declared(ROOT)
    names = {subject.split()[1] for subject in facts}
    aliases = {facts[f"type {name}"]: name for name in names if f"type {name}" in facts}
    parts = (name.partition(".") for name in names)
    return names | {f"{aliases[owner]}.{rest}" for owner, _, rest in parts if owner in aliases}


def key(row):
    return row["package"], row["member"]


@pytest.mark.parametrize("package", PACKAGES)
def test_the_pinned_version_is_installed(package):
    pinned = json.loads((HERE / "package.json").read_text())["dependencies"]
    installed = json.loads((HERE / "node_modules" / package / "package.json").read_text())
    assert installed["version"] == pinned[package]


def test_each_member_has_one_row(rows, theirs):
    counts = Counter(map(key, rows))
    assert [member for member in theirs if counts[member] != 1] == []


def test_no_row_is_for_a_missing_or_deprecated_member(rows, theirs):
    assert [key(row) for row in rows if key(row) not in theirs] == []


def test_each_row_has_a_name_or_a_reason(rows):
    answers = {key(row): row["note" if row["in C"] == EXCUSED else "in C"] for row in rows}
    assert [member for member, answer in answers.items() if not answer.strip()] == []


def test_our_names_exist(rows, ours):
    mapped = {name for row in rows if row["in C"] != EXCUSED for name in row["in C"].split()}
    mentioned = {name for row in rows for name in re.findall(r"(?i)\be2b_\w+", row["note"])}
    assert (mapped | mentioned) - ours == set()


def test_few_are_excused(rows, theirs):
    excused = {key(row) for row in rows if row["in C"] == EXCUSED}
    fields = {member for member in excused & theirs.keys() if theirs[member]["isField"]}
    assert len(excused - fields) <= MOST_EXCUSED_MEMBERS
    assert len(fields) <= MOST_EXCUSED_FIELDS
