"""A pattern in POSIX's syntax takes the same texts as the spec's own."""

import re
import string
import subprocess

import pytest

from codegen.c.patterns import to_posix
from codegen.errors import Place, SpecError

CHARACTERS = string.ascii_letters + string.digits + string.punctuation + " "


@pytest.mark.parametrize(
    "pattern", [r"[\w.-]", r"[a\-z]", r"[^\]\[^-]", r"[\.-_]", r"[ -\/]", r"[\+-\/a]", r"[#-\\]"]
)
def test_a_class_has_the_same_members(pattern: str) -> None:
    taken = subprocess.check_output(
        ["env", "LC_ALL=C", "grep", "-Exe", to_posix(pattern, Place("spec"))],
        input="\n".join(CHARACTERS),
        text=True,
    )
    assert taken.splitlines() == re.findall(pattern, CHARACTERS)


@pytest.mark.parametrize("pattern", [r"[A-\]]", r"[\^-z]", r"[a\--9]", r"[A-[.]"])
def test_a_range_that_would_be_misread_is_refused(pattern: str) -> None:
    with pytest.raises(SpecError, match="is not supported: it has the range"):
        to_posix(pattern, Place("spec"))
