"""Templates, `api`, `doctor`, and where the key comes from."""

import json

import pytest

from support.calls import changes_seen, let_lists_catch_up, sandbox_ids
from support.programs import NOWHERE
from support.specs import bindings
from support.storage import make_tree


def test_a_template_is_built_with_its_log_and_no_cache_is_sent(e2bc, mock):
    dockerfile = "\ufefffrom debian\r\nCOPY a .\r\nRUN echo said $((6 * 7))\r\n"
    make_tree(e2bc.home / "app", {"e2b.Dockerfile": dockerfile, "Dockerfile": "broken", "a": "a"})
    status, out, err = e2bc.attempt("template create My-App -p app --no-cache --memory-mb 512")
    assert (status, "said 42" in err) == (0, True)
    (start,) = mock.get("/_mock/requests", operation="templates.startBuild")
    assert start["json"]["force"] is True

    def listed():
        return [
            t for t in e2bc.json("template list -f json") if t["templateID"] == out.decode().strip()
        ]

    e2bc("template publish my-app -y")
    assert [(each["public"], each["memoryMB"]) for each in listed()] == [(True, 512)]
    e2bc("template unpublish my-app -y")
    assert "Private" in e2bc("template list")
    e2bc("template delete my-app -y")
    assert listed() == []


def test_env_and_an_e2b_toml_draw_warnings(e2bc):
    settings = 'start_cmd = "serve"\ncpu_count = 4\n'
    make_tree(e2bc.home, {"Dockerfile": "FROM debian\nENV MODE=a\n", "e2b.toml": settings})
    status, _, err = e2bc.attempt("template create warned")
    env, toml = (line for line in err.splitlines() if line.startswith("e2bc: warning: "))
    assert (status, "commands in a sandbox will not see" in env, "MODE" in env) == (0, True, True)
    for words in "e2b.toml is not read", "--cmd", "--ready-cmd", "--cpu-count", "--memory-mb":
        assert words in toml
    e2bc("template delete warned -y")


def test_a_failed_build_shows_its_log_and_a_bad_dockerfile_its_line(e2bc):
    make_tree(e2bc.home, {"Dockerfile": "FROM debian\nRUN echo $((6 * 7)); false\n"})
    assert "42" in e2bc.failure("template create fails")
    make_tree(e2bc.home, {"Dockerfile": "FROM debian\nFROM alpine\n"})
    assert "line 2" in e2bc.failure("template create fails")


def test_api_takes_pairs_or_json_and_finds_the_tokens(e2bc, lab):
    assert e2bc.json("api files.upload sandboxID=lab path=a content=x=y")
    assert e2bc.json("api files_download", '{"sandboxID": "lab", "path": "a"}')["content"] == "x=y"
    volume = e2bc.json("api volumes.create name=cli")["volumeID"]
    assert e2bc.json(f"api volumeContent.listDir volumeID={volume} path=/") == {"items": []}
    e2bc("api volumes.delete", f"volumeID={volume}")
    assert "timeout" in e2bc.failure("api sandboxes.setTimeout sandboxID=lab timeout=soon")
    assert "did you mean sandboxes.list?" in e2bc.failure("api sandboxs.list")
    assert "has none" in e2bc.failure("api api.health --all")


def test_api_follows_pages_by_token_and_by_offset(e2bc, mock):
    made = {mock.create().id for _ in range(5)}
    let_lists_catch_up(mock)
    pages = [json.loads(line) for line in e2bc("api sandboxes.list limit=2 --all").splitlines()]
    assert [len(page["items"]) for page in pages] == [2, 2, 1]
    assert {each["sandboxID"] for page in pages for each in page["items"]} == made
    sandbox = mock.create()
    sandbox.pause()
    sandbox.resume()
    events = e2bc(f"api events.listBySandbox sandboxID={sandbox.id} limit=1 --all").splitlines()
    assert len({each["id"] for line in events for each in json.loads(line)["items"]}) == 3


def test_api_lists_every_operation_and_describes_one_from_the_spec(e2bc):
    listed = {tuple(line.split()[:2]) for line in e2bc("api").splitlines()[1:]}
    assert listed == {(o["id"], o["risk"]) for o in bindings() if o["id"] != "process.streamInput"}
    help_ = e2bc("api sandboxes.setTimeout --help")
    assert "POST /sandboxes/{sandboxID}/timeout" in help_
    assert "timeout (integer, required)" in help_


def test_doctor_only_reads_and_shows_no_secret(e2bc, mock):
    e2bc.variables["HTTPS_PROXY"] = "http://name:hush@127.0.0.1:1"
    report = e2bc("doctor")
    assert ("ok     the key" in report, "FAILED" in report, changes_seen(mock)) == (True, False, [])
    assert [line.split() for line in report.splitlines() if line.startswith("API ")] == [
        ["API", mock.variables["E2B_API_URL"], "E2B_API_URL"]
    ]
    assert "hush" not in report and mock.variables["E2B_API_KEY"] not in report


def test_doctor_checks_both_codecs_in_a_sandbox_that_it_then_kills(e2bc, mock):
    report = e2bc("doctor --sandbox")
    assert "ok     envd in binary protobuf\nok     envd in JSON" in report
    starts = mock.get("/_mock/requests", operation="process.start")
    assert [each["headers"]["content-type"].partition("+")[2] for each in starts] == [
        "proto",
        "json",
    ]
    assert sandbox_ids(mock) == set()


def test_doctor_tells_what_a_host_lacks_from_what_fails(e2bc, mock):
    mock.configure(profile="partial")
    report = e2bc("doctor --sandbox")
    assert ("absent volumes.list" in report, "absent envd in binary" in report) == (True, True)
    for change, check in [({"E2B_API_KEY": "e2b_0"}, b"key"), ({"E2B_API_URL": NOWHERE}, b"host")]:
        e2bc.variables |= change
        status, out, _ = e2bc.attempt("doctor")
        assert (status, b"FAILED the " + check in out) == (1, True)


def test_doctor_escapes_what_a_host_says(e2bc, mock):
    mock.fault("sandboxes.list", "reply", status=403, body={"code": 403, "message": "a\u202eb"})
    status, out, _ = e2bc.attempt("doctor")
    assert (status, b"FAILED the key: a\\u202eb" in out) == (1, True), out


@pytest.mark.parametrize("word", ["project", "team"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_official_tools_file_gives_the_key_and_is_only_read(e2bc, word, encoding):
    config = {f"{word}ApiKey": e2bc.variables.pop("E2B_API_KEY"), f"{word}Name": "é"}
    saved = json.dumps(config, indent=2).replace("\n", "\r\n").encode(encoding)
    before = make_tree(e2bc.home, {".e2b/config.json": saved}) / ".e2b" / "config.json"
    assert e2bc.json("sandbox list -f json") == []
    assert e2bc("auth info") == f"Project: é\nKey from: {before}\n"
    assert before.read_bytes() == saved


def test_with_no_key_or_a_broken_file_it_says_what_to_set(e2bc):
    del e2bc.variables["E2B_API_KEY"]
    assert e2bc("auth info") == ""
    make_tree(e2bc.home, {".e2b/config.json": "{"})
    message = e2bc.failure("sandbox list")
    assert ("config.json is ignored" in message, "set E2B_API_KEY" in message) == (True, True)
