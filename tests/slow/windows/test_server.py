"""e2b-mcp: the demo, both transports, --root, links and config."""

import json
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from examples.mcp_demo import PROJECT
from mock_harness import Mock
from support.calls import operations_seen
from support.links import Links
from support.mcp import PATIENCE_SECONDS
from support.mcp_http import McpHttpClient
from support.programs import environment
from support.storage import make_tree


def run(*command, **variables):
    return subprocess.run(
        command,
        env=environment(variables),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=2 * PATIENCE_SECONDS,
    )


@pytest.fixture
def links(wine, folder):
    made = Links(wine.path(folder / "links.json"))
    made.program = wine.e2b_mcp
    return made


def test_the_demos_story(wine, stdio_server, mock, folder):
    """Wine has no git to merge with, so the edit at home is to another file."""
    make_tree(folder, PROJECT)
    box = {"sandbox": "demo"}
    both = {**box, "path": ".", "localPath": "."}
    test = {**box, "cmd": "python3 -B check.py"}
    with stdio_server(
        "--root", wine.path(folder), "--mode=open", variables=mock.variables
    ) as server:
        server.initialize()
        server.call("create_sandbox", label="demo", cwd="/home/user/sums")
        assert server.call("upload", **both)["ignored"] == 1
        assert server.call("exec", **test)["exitCode"] == 1
        assert "answer.py:4:" in server.call("search_files", **box, pattern="def product")["text"]
        server.call("edit_file", **box, edits=[{"path": "answer.py", "old": "+", "new": "*"}])
        assert server.call("exec", **test)["exitCode"] == 0
        server.call("pause", **box)
        (folder / "check.py").write_text("edited at home")
        assert "+    return a * b" in server.call("diff", **box, path=".")["text"]
        assert server.call("pull", **both)["conflicts"] == []
        server.call("kill", **box)
    assert (folder / "answer.py").read_bytes() == PROJECT["answer.py"].replace("+", "*").encode()
    assert (folder / "check.py").read_text() == "edited at home"


@pytest.mark.parametrize("transport", ["stdio_server", "http_server"])
def test_calls_overlap_and_large_messages_pass(request, transport, mock, lab):
    content = "雪\r\n" * 100_000
    with request.getfixturevalue(transport)(variables=mock.variables, modern=True) as server:
        flag = f"{transport}.txt"
        waiting = server.begin_call(
            "exec", sandbox="lab", cmd=f"until [ -e {flag} ]; do sleep 0.1; done; echo é"
        )
        server.call("write_file", sandbox="lab", path=flag, content=content)
        assert server.outcome_of(waiting)["stdout"] == "é\n"
    assert lab.read(flag).body == content.encode()


def test_a_port_that_is_in_use_is_not_shared(wine, http_server):
    with http_server() as server:
        ended = run(wine.e2b_mcp, "--http", str(server.port))
    assert (ended.returncode, "cannot listen on port" in ended.stderr) == (1, True)


def test_local_paths_stay_under_the_root(wine, stdio_server, mock, lab, folder):
    make_tree(folder, {"app/Sub/in": "in", "out": "out", "app2/out": "out"})
    root = wine.path(folder / "app")
    inside = ["Sub\\in", "sub/IN", f"{root}\\sub\\in".upper(), f"{root}\\..\\app\\Sub\\in"]
    outside = [
        *(
            "..\\out",
            "Sub\\..\\..\\out",
            "missing\\..\\..\\out",
            f"{root}2\\out",
            f"{root}\\..\\out",
        ),
        *("\\out", "C:out", "C:..\\out", "Q:\\out", "~\\out", f"\\\\?\\{root}\\..\\out"),
        *(
            "\\\\localhost\\team\\out",
            "Sub\\in:stream",
            "NUL",
            "Sub\\con.txt",
            ".git.\\x",
            ".. \\out",
        ),
    ]
    flags = ["--root", root.lower(), "--mode", "open"]
    with stdio_server(*flags, variables=mock.variables, modern=True) as server:
        for path in inside:
            assert server.call("upload", sandbox="lab", localPath=path, path="in")["bytes"] == 2
        server.call("download", sandbox="lab", path="in", localPath="new\\雪")
        for path in outside:
            for tool in ("upload", "download"):
                said = server.failure(tool, sandbox="lab", localPath=path, path="in")
                assert "under a --root" in said, path
        lab.run("mkdir unfit; touch unfit/fit unfit/CON")
        copied = server.call("download", sandbox="lab", path="unfit", localPath="unfit")
        assert (copied["files"], 'CON"' in copied["note"]) == (1, True)
    assert ((folder / "app/new/雪").read_text(), (folder / "out").read_text()) == ("in", "out")


def test_a_link_from_a_sandbox_leads_no_tool_out_of_the_root(wine, stdio_server, mock, lab, folder):
    make_tree(folder, {"app/in": "in", "beside/mine": "mine"})
    flags = ["--root", wine.path(folder / "app"), "--mode", "open"]
    box = {"sandbox": "lab", "path": "linking"}
    with stdio_server(*flags, variables=mock.variables, modern=True) as server:
        server.call("upload", **box, localPath=".")
        lab.run("cd linking; ln -s ../beside link; echo theirs >new")
        server.call("pull", **box, localPath=".")
        lab.run("echo theirs >linking/newer")
        for path in ("link", "link/below"):
            server.failure("pull", **box, localPath=path)
    assert (folder / "app/link").read_text() == "../beside"
    assert [each.name for each in (folder / "beside").iterdir()] == ["mine"]


def test_links_added_at_once_are_all_kept_and_private(links, mock, folder):
    names = [f"link{number}" for number in range(6)]
    with ThreadPoolExecutor(len(names)) as pool:
        list(pool.map(lambda name: links.add(name, mock), names))
    assert sorted(each["name"] for each in links.listed()) == names
    assert sorted(each.name for each in folder.iterdir()) == ["links.json", "links.json.lock"]
    # Wine shows a file's access list as its mode, and gives the user's rights to their group too.
    assert (folder / "links.json").stat().st_mode & 0o007 == 0


def test_a_link_on_its_own_host_inherits_none_of_the_servers(links, http_server, mock):
    with Mock() as other:
        url, key = other.variables["E2B_API_URL"], other.variables["E2B_API_KEY"]
        token = links.run("add", "elsewhere", "--api-url", url, stdin=key)
        with http_server("--links", links.path, variables=links.variables | mock.variables) as site:
            client = McpHttpClient(site.port, token, modern=True)
            client.rest("process_list", sandboxID=other.create().id)
        assert operations_seen(other).count("sandboxes.get") > 0
    assert operations_seen(mock) == []


def test_config_names_the_program_or_npx(wine, folder):
    def entry(root, **variables):
        ended = run(wine.e2b_mcp, "config", "cursor", "--root", wine.path(root), **variables)
        found = json.loads(ended.stdout)["mcpServers"]["e2b-sandbox"] if ended.stdout else None
        return [found["command"], *found["args"]] if found else ended.stderr

    flags = ["--root", wine.path(folder).replace("\\", "/")]
    npm = {"E2B_MCP_NPM_PACKAGE": "a-package"}
    assert entry(folder) == [wine.path(wine.build / "bin/e2b-mcp.exe"), *flags]
    assert entry(folder, **npm) == ["cmd", "/c", "npx", "-y", "a-package", *flags]
    (folder / "R&D").mkdir()
    assert "cmd would act on" in entry(folder / "R&D", **npm)
