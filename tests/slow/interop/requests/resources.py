"""What the actions work on. Both clients get the same ones, so their requests name the same ids."""

from urllib.parse import quote

from contract.schemas import Json
from mock_harness import Mock, Sandbox, eventually
from slow.interop.requests.actions import PATH


def make_resources(mock: Mock) -> Json:
    secret = mock.api("POST", "/secrets", {"name": "first", "value": "1"}).expect(201)
    return _sandbox(mock) | _volume(mock) | _template(mock) | {"secretID": secret["secretID"]}


def newest_build_id(mock: Mock, template_id: str) -> str:
    return mock.get(f"/templates/{template_id}/builds")[0]["buildID"]


def _sandbox(mock: Mock) -> Json:
    sandbox = mock.create("code-interpreter-v1", network={"allowPublicTraffic": False})
    sandbox.write(PATH, b"text").expect(200)
    traffic = {"E2B-Traffic-Access-Token": sandbox.started["trafficAccessToken"]}
    context = mock.send("POST", "/contexts", {"language": "bash"}, sandbox.headers(49999) | traffic)
    return sandbox.started | {
        "pid": _waiting_process(sandbox),
        "terminalPid": _waiting_process(sandbox, pty={"size": {"cols": 80, "rows": 24}}),
        "contextID": context.expect(200)["id"],
    }


def _waiting_process(sandbox: Sandbox, **fields: Json) -> int:
    with sandbox.start("cat", **fields) as stream:
        return stream.pid()


def _volume(mock: Mock) -> Json:
    volume = mock.api("POST", "/volumes", {"name": "shared"}).expect(201)
    target = f"/volumecontent/{volume['volumeID']}/file?path={quote(PATH)}"
    mock.send("PUT", target, b"text", {"Authorization": f"Bearer {volume['token']}"}).expect(201)
    return {"volumeID": volume["volumeID"], "volumeToken": volume["token"]}


def _template(mock: Mock) -> Json:
    build = mock.api("POST", "/v3/templates", {"name": "app"}).expect(202)
    path = "/templates/{templateID}/builds/{buildID}".format_map(build)
    mock.api("POST", f"/v2{path}", {"fromTemplate": "base"}).expect(202)
    eventually(lambda: mock.get(f"{path}/status")["status"] == "ready")
    return {"templateID": build["templateID"], "buildID": build["buildID"]}
