"""The tools on a host that creates and connects only by the older routes."""

import pytest


@pytest.mark.needs(olderRoutesOnly=True)
def test_a_labelled_sandbox_is_made_and_woken(agent):
    agent.call("write_file", path="kept", content="text")
    agent.call("pause")
    assert agent.run("cat kept") == "text"
