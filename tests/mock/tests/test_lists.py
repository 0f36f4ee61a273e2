"""The list of sandboxes as E2B keeps it: late, and limited in rate."""

from mock_harness import Mock


def states(mock: Mock, **query: str) -> dict[str, str]:
    return {one["sandboxID"]: one["state"] for one in mock.get("/v2/sandboxes", **query)}


def test_the_list_lags_and_get_does_not(mock: Mock) -> None:
    mock.configure(listLagMs=60_000)
    sandbox = mock.create(timeout=3600)
    assert (states(mock), mock.get("/sandboxes"), sandbox.info()["state"]) == ({}, [], "running")
    mock.advance(60)
    assert states(mock) == {sandbox.id: "running"}
    sandbox.pause()
    assert (states(mock), sandbox.info()["state"]) == ({}, "paused")
    mock.advance(60)
    sandbox.resume()
    assert states(mock, state="paused") == {sandbox.id: "paused"}
    mock.advance(60)
    mock.api("DELETE", sandbox.path).expect(204)
    assert states(mock) == {sandbox.id: "running"}
    mock.advance(60)
    assert states(mock) == {}


def test_each_list_has_its_own_rate_limit() -> None:
    with Mock("--set", "listsPerSecond=10") as mock:
        mock.api("POST", "/_mock/clock", {"rate": 0.001}).expect(200)
        answers = [mock.api("GET", "/v2/sandboxes") for _ in range(11)]
        assert [one.status for one in answers] == [200] * 10 + [429]
        first, refused = answers[0].headers, answers[-1].headers
        assert (first["RateLimit-Limit"], first["RateLimit-Remaining"]) == ("10", "9")
        assert (refused["Retry-After"], refused["RateLimit-Remaining"]) == ("1", "0")
        assert mock.get("/volumes") == []
        path = mock.create().path
        assert {mock.api("GET", path).status for _ in range(11)} == {200}
        mock.advance(0.1)
        assert [mock.api("GET", "/v2/sandboxes").status for _ in range(2)] == [200, 429]
