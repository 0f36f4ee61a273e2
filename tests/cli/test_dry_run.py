"""`e2bc template create --dry-run`."""

from support.calls import operations_seen


def test_it_prints_what_a_build_would_send_with_no_key_and_no_request(e2bc, mock, tmp_path):
    (tmp_path / "Dockerfile").write_text("FROM debian\nCOPY a /a\n")
    del e2bc.variables["E2B_API_KEY"]
    assert "line 2: a matches nothing" in e2bc.failure("template create app --dry-run")
    (tmp_path / "a").write_text("content")
    printed = e2bc.json("template create app --dry-run --no-cache --cmd serve --ready-cmd true")
    assert (printed["fromImage"], printed["startCmd"], printed["force"]) == (
        "debian",
        "serve",
        True,
    )
    copy = printed["steps"][2]
    assert copy["args"] == ["a", "/a", "", ""] and len(copy["filesHash"]) == 64
    assert operations_seen(mock) == []
