"""Templates, builds and tags."""

import io
import tarfile
from collections.abc import Callable
from typing import Any
from urllib.parse import urlsplit

import pytest

from mock_harness import Mock, eventually

HASH = "ab" * 32


def archive(files: dict[str, bytes]) -> bytes:
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode="w:gz") as tar:
        for name, content in files.items():
            member = tarfile.TarInfo(name)
            member.size, member.mode = len(content), 0o755
            tar.addfile(member, io.BytesIO(content))
    return data.getvalue()


def step(kind: str, *arguments: str) -> dict[str, Any]:
    return {"type": kind, "args": arguments} | ({"filesHash": HASH} if kind == "COPY" else {})


class Build:
    def __init__(self, mock: Mock, name: str) -> None:
        self._mock = mock
        made = mock.api("POST", "/v3/templates", {"name": name}).expect(202)
        self.id, self.template = made["buildID"], f"/templates/{made['templateID']}"
        self.path = f"{self.template}/builds/{self.id}"

    def link(self) -> tuple[str, dict[str, str]]:
        link = self._mock.api("GET", f"{self.template}/files/{HASH}").expect(201)
        return "?".join(urlsplit(link["url"])[2:4]), link["headers"]

    def run(self, *steps: dict[str, Any], **fields: str) -> dict[str, Any]:
        base = {} if "fromTemplate" in fields else {"fromImage": "e2bdev/base"}
        self._mock.api("POST", f"/v2{self.path}", {"steps": steps, **base, **fields}).expect(202)
        eventually(lambda: self._mock.get(f"{self.path}/status")["status"] != "building")
        return self._mock.get(f"{self.path}/status")


def test_steps_really_run(mock: Mock) -> None:
    build = Build(mock, "steps")
    url, headers = build.link()
    files = {"src/run.sh": b"echo $B > made", "src/sub/a.txt": b"a"}
    mock.send("PUT", url, archive(files), headers).expect(200)
    status = build.run(
        step("WORKDIR", "/app"),
        step("COPY", "src", ".", "", ""),
        step("COPY", "src/sub/a.txt", "renamed", "", "0600"),
        step("COPY", "src/sub/*.txt", "globbed/", "", ""),
        step("ENV", "A", "x y"),
        step("ENV", "B", "${A}z"),
        step("RUN", "./run.sh"),
    )
    assert status["status"] == "ready", status
    printed = mock.create("steps").run("cat made sub/a.txt globbed/a.txt; stat -c %a renamed")
    assert printed == "x yz\naa600\n"
    assert Build(mock, "derived").run(fromTemplate="steps")["status"] == "ready"
    assert mock.create("mock/derived").read("/app/made").body == b"x yz\n"


def test_a_sandbox_starts_with_its_start_command_ready(mock: Mock) -> None:
    commands = {"startCmd": "sleep 0.1; echo up >> up; sleep 100", "readyCmd": "[ -s up ]"}
    assert Build(mock, "served").run(**commands)["status"] == "ready"
    assert mock.create("served").read("up").body == b"up\n"


def test_a_failure_names_its_step_and_keeps_the_log(mock: Mock) -> None:
    build = Build(mock, "failing")
    status = build.run(step("RUN", "true"), step("RUN", "seq 250; exit 3"))
    assert (status["status"], status["reason"]["step"]) == ("error", "2")
    pages = [mock.get(f"{build.path}/status", logsOffset=at)["logEntries"] for at in (0, 100, 200)]
    assert sum("[stdout]" in line["message"] for page in pages for line in page) == 250
    [error] = mock.get(f"{build.path}/logs", level="error")["logs"]
    assert mock.get(f"/unstable/builds/{build.id}")["statusMessage"] == error["message"]
    failed = mock.get("/unstable/builds", statuses="failed", build_id_or_template="failing")
    assert [one["id"] for one in failed["data"]] == [build.id]
    statuses = mock.get("/unstable/builds/statuses", build_ids=build.id)["buildStatuses"]
    assert [one["status"] for one in statuses] == ["failed"]
    mock.api("POST", "/v2/sandboxes", {"templateID": "failing"}).expect(404)
    mock.api("POST", f"/v2{build.path}", {"fromImage": "again"}).expect(400)


def test_the_store_is_as_strict_as_s3(mock: Mock) -> None:
    mock.configure(demandsUploadHeaders=True)
    build = Build(mock, "strict")
    url, headers = build.link()
    assert mock.send("PUT", url, iter([b"chunked"]), headers).status == 411
    assert mock.send("PUT", url, b"no header").status == 400
    assert mock.send("PUT", url + "0", b"wrong signature", headers).status == 403
    mock.send("PUT", url, b"not an archive", headers).expect(200)
    assert "tar archive" in build.run(step("COPY", "a", "b", "", ""))["reason"]["message"]


def test_tags_move_and_keep_their_history(mock: Mock) -> None:
    first, second = Build(mock, "tagged:v1"), Build(mock, "tagged:v2")
    tags = f"{first.template}/tags"
    first.run(step("RUN", "echo 1 > version"))
    assert mock.get(f"{tags}/count") == {"total": 1}
    second.run(step("RUN", "echo 2 > version"))
    for target in ("tagged:v1", "tagged:v2"):
        mock.api("POST", "/templates/tags", {"target": target, "tags": ["Prod"]}).expect(201)
    assert mock.create("tagged:prod").read("version").body == b"2\n"
    history = mock.get(f"{tags}/prod/assignments")["data"]
    assert [one["buildId"] for one in history] == [second.id, first.id]
    page = mock.get(f"{tags}/groups", sort="name_desc", tagsLimit=2)
    rest = mock.get(f"{tags}/groups", sort="name_desc", tagsCursor=page["nextCursor"])
    assert [group["tag"] for group in page["tags"] + rest["tags"]] == ["v2", "v1", "prod"]
    mock.api("DELETE", "/templates/tags", {"name": "tagged", "tags": ["prod"]}).expect(204)
    assert not mock.get(f"{tags}/exists", tag="PROD")["exists"]
    assert [one["tag"] for one in mock.get(tags)] == ["v1", "v2"]
    assert [one["buildID"] for one in mock.get(f"{first.template}/builds", tags="v1")] == [first.id]


def test_finding_publishing_and_deleting(mock: Mock) -> None:
    build = Build(mock, "findable")
    build.run()
    assert mock.api("PATCH", f"/v2{build.template}", {"public": True}).json == {
        "names": ["mock/findable"]
    }
    [found] = mock.get("/unstable/templates/search", search="FIND", public="true")["data"]
    assert found in mock.get("/templates")
    assert found in mock.get("/v2/templates")
    assert mock.get(build.template)["builds"] == [mock.get(f"/v2{build.template}")["defaultBuild"]]
    mock.api("PATCH", build.template, {"public": False}).expect(200)
    assert not mock.get("/templates/aliases/findable")["public"]
    mock.api("DELETE", build.template).expect(204)
    mock.api("GET", "/templates/aliases/findable").expect(404)


@pytest.mark.parametrize(("method", "path"), [("GET", "aliases/base"), ("DELETE", "base")])
def test_default_templates_belong_to_someone_else(mock: Mock, method: str, path: str) -> None:
    assert ["base"] in [one["names"] for one in mock.get("/default-templates")]
    mock.api(method, f"/templates/{path}").expect(403)


def test_an_env_value_sees_no_earlier_one(mock: Mock) -> None:
    mock.configure(isolatesBuildEnv=True)
    steps = step("ENV", "A", "/opt"), step("ENV", "B", "$A/bin:$HOME"), step("RUN", "echo $A $B >f")
    assert Build(mock, "isolated").run(*steps)["status"] == "ready"
    assert mock.create("isolated").read("f").body == b"/opt /bin:/root\n"


def test_steps_run_under_real_accounts(mock: Mock, require: Callable[..., None]) -> None:
    require(realAccounts=True)
    build = Build(mock, "owned")
    url, headers = build.link()
    mock.send("PUT", url, archive({"f": b""}), headers).expect(200)
    status = build.run(
        step("RUN", "touch /etc/made", "root"),
        step("USER", "ann", "true"),
        step("WORKDIR", "/app"),
        step("COPY", "f", "own", "", ""),
        step("COPY", "f", "given", "root:user", ""),
    )
    assert status["status"] == "ready", status
    owners = mock.create("owned").run("sudo stat -c %U:%G /etc/made ~ . own given")
    assert owners.split() == ["root:root", "ann:ann", "ann:ann", "ann:ann", "root:user"]
    assert Build(mock, "denied").run(step("RUN", "touch /etc/made"))["status"] == "error"
