"""A host that creates and connects only by the older routes."""

import pytest


@pytest.mark.needs(olderRoutesOnly=True)
def test_a_sandbox_is_made_resumed_and_woken(e2bc):
    made = e2bc("sandbox create base -d").strip()
    e2bc(f"sandbox pause {made}")
    e2bc(f"sandbox resume {made}")
    e2bc(f"sandbox pause {made}")
    assert e2bc(f"sandbox exec {made} echo awake") == "awake\n"
