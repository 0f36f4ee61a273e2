"""Volumes and secrets."""

import uuid
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

import pytest

from mock_harness import Answer, Mock


class Volume:
    def __init__(self, mock: Mock) -> None:
        self._mock = mock
        self.name = f"v-{uuid.uuid4()}"
        made = mock.api("POST", "/volumes", {"name": self.name}).expect(201)
        self.id, self.token = made["volumeID"], made["token"]

    def send(self, route: str, path: str, body: Any = None, **query: Any) -> Answer:
        method, kind = route.split()
        url = f"/volumecontent/{self.id}/{kind}?{urlencode({'path': path, **query})}"
        return self._mock.send(method, url, body, {"Authorization": f"Bearer {self.token}"})


@pytest.fixture
def volume(mock: Mock) -> Volume:
    return Volume(mock)


def test_a_volume_holds_files(volume: Volume) -> None:
    assert volume.send("POST dir", "/a/b").expect(404)["code"] == "not_found"
    volume.send("POST dir", "/a/b", force="true").expect(201)
    written = volume.send("PUT file", "/a/b/f", b"data", mode=0o600, uid=7).expect(201)
    assert (written["size"], written["mode"], written["uid"]) == (4, 0o600, 7)
    volume.send("PATCH path", "/a/b/f", {"gid": 8}).expect(200)
    listed = volume.send("GET dir", "/a", depth=2).expect(200)
    assert [(one["path"], one["gid"]) for one in listed] == [("/a/b", 1000), ("/a/b/f", 8)]
    assert volume.send("GET file", "/a/b/f").body == b"data"
    volume.send("DELETE path", "/a").expect(204)
    volume.send("GET path", "/a").expect(404)


def test_what_force_does(mock: Mock, volume: Volume) -> None:
    def rights(path: str) -> tuple[int, int]:
        entry = volume.send("GET path", path).expect(200)
        return entry["uid"], entry["mode"]

    volume.send("PUT file", "/a/b/f", b"1").expect(404)
    volume.send("PUT file", "/a/b/f", b"1", force="true", uid=7, mode=0o600).expect(201)
    volume.send("POST dir", "/a").expect(409)
    volume.send("POST dir", "/a/b/f", force="true").expect(409)
    volume.send("POST dir", "/a", force="true", uid=8, mode=0o700).expect(201)
    assert [rights(path) for path in ("/a", "/a/b", "/a/b/f")] == [(7, 0o777)] * 2 + [(7, 0o600)]

    volume.send("PUT file", "/a/b/f", b"2", force="false").expect(409)
    volume.send("PUT file", "/a/b/f", b"3").expect(201)
    mock.configure(volumeWritesNeedForce=True)
    volume.send("PUT file", "/a/b/f", b"4").expect(409)
    assert (volume.send("GET file", "/a/b/f").body, rights("/a/b/f")) == (b"3", (1000, 0o666))


def test_a_mount_is_shared_and_not_snapshotted(mock: Mock, volume: Volume) -> None:
    volume.send("PUT file", "/in", b"from outside").expect(201)
    sandbox = mock.create(volumeMounts=[{"name": volume.name, "path": "/home/user/data"}])
    sandbox.run("cp data/in data/out")
    assert volume.send("GET file", "/out").body == sandbox.read("data/in").body == b"from outside"
    snapshot = mock.api("POST", f"{sandbox.path}/snapshots", {}).expect(201)
    assert mock.create(snapshot["snapshotID"]).run("cat data/in 2>/dev/null; true") == ""


def test_a_link_does_not_lead_out_of_a_volume(mock: Mock, volume: Volume, tmp_path: Path) -> None:
    (tmp_path / "f").write_text("the host's")
    sandbox = mock.create(volumeMounts=[{"name": volume.name, "path": "/home/user/data"}])
    sandbox.run(f"ln -s {tmp_path} data/link")
    volume.send("GET file", "/link/f").expect(404)
    volume.send("GET file", f"{'/..' * 20}{tmp_path}/f").expect(404)


def test_a_token_opens_one_volume_for_an_hour(mock: Mock, volume: Volume) -> None:
    other = Volume(mock)
    other.token = volume.token
    other.send("GET dir", "/").expect(401)
    mock.advance(3601)
    volume.send("GET dir", "/").expect(401)
    volume.token = mock.get(f"/volumes/{volume.id}")["token"]
    assert volume.send("GET dir", "/").json == []


def test_a_volume_name_is_taken_until_it_is_deleted(mock: Mock, volume: Volume) -> None:
    mock.api("POST", "/volumes", {"name": volume.name}).expect(400)
    mock.api("DELETE", f"/volumes/{volume.id}").expect(204)
    assert volume.name not in [one["name"] for one in mock.get("/volumes")]


def test_the_life_of_a_secret(mock: Mock) -> None:
    made = mock.api("POST", "/secrets", {"name": "Token", "value": "hidden"}).expect(201)
    assert (made["name"], made["currentVersion"]) == ("token", 1)
    mock.api("POST", "/secrets", {"name": "token", "value": "x"}).expect(409)
    mock.api("POST", "/secrets", {"name": "sec_x", "value": "x"}).expect(400)
    updated = mock.api("POST", "/secrets/token", {"value": "new", "metadata": {"a": "b"}}).json
    assert (updated["currentVersion"], updated["metadata"]) == (2, {"a": "b"})
    assert mock.get("/secrets") == [mock.get(f"/secrets/{made['secretID']}")] == [updated]
    mock.configure(maxSecrets=1)
    refused = mock.api("POST", "/secrets", {"name": "more", "value": "x"}).expect(409)
    assert refused["error_code"] == "secret_limit_reached"
    mock.api("DELETE", "/secrets/token").expect(204)
    mock.api("GET", "/secrets/token").expect(404)


def test_a_real_user_can_change_what_a_volume_holds(
    mock: Mock, volume: Volume, require: Callable[..., None]
) -> None:
    require(realAccounts=True)
    volume.send("PUT file", "/before", b"1").expect(201)
    sandbox = mock.create(volumeMounts=[{"name": volume.name, "path": "/mnt/data"}])
    volume.send("PUT file", "/sub/after", b"2", force="true").expect(201)
    sandbox.run("cd /mnt/data; echo >> before; echo >> sub/after; cat before sub/after > sub/out")
    assert volume.send("GET file", "/sub/out").body == b"1\n2\n"
    assert volume.send("GET path", "/sub/out").json["uid"] == 1000
