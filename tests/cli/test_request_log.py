"""E2B_LOG."""

import re

import pytest


def test_it_shows_a_request_a_retry_and_an_outcome_and_no_secret(e2bc, lab, mock):
    e2bc.variables["E2B_LOG"] = "1"
    mock.fault("sandboxes.list", "reply", status=503)
    status, out, err = e2bc.attempt("sandbox exec lab echo hush")
    assert (status, out) == (0, b"hush\n")
    events = re.findall(r"(?m)^e2bc: #1 sandboxes\.list (attempt \d|retry|ok)", err)
    assert (events, "process.start ok" in err) == (["attempt 1", "retry", "attempt 2", "ok"], True)
    for secret in (mock.variables["E2B_API_KEY"], lab.started["envdAccessToken"], "hush"):
        assert secret not in err


@pytest.mark.parametrize("value", ["", "0", "false"])
def test_it_can_be_off(e2bc, value):
    e2bc.variables["E2B_LOG"] = value
    assert e2bc.attempt("sandbox list --format json")[::2] == (0, "")
