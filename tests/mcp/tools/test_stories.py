"""Two whole jobs of an agent, with the default mode and tools and nobody to ask."""

import base64
from urllib.parse import urlsplit

from mock_harness import eventually
from support.agent import Agent
from support.mcp import McpServer
from support.programs import free_port
from support.settings import harsh_mock
from support.storage import make_tree

PROJECT = {
    "app/build.sh": "seq 20000; sleep 1; mkdir site; cp page.txt site; echo BUILD OK\n",
    "app/page.txt": "Hello, wrold",
    "app/.gitignore": "*.log\n",
    "app/old.log": "stale",
}


def visit(mock, url):
    return mock.send("GET", "/page.txt", headers={"Host": urlsplit(url).netloc}).body


def test_build_edit_serve_pause_and_pick_it_up_the_next_day(tmp_path):
    port = free_port()
    with harsh_mock() as mock:
        with McpServer("--root", make_tree(tmp_path, PROJECT), variables=mock.variables) as server:
            today = Agent(server, "site").create()
            assert today.call("upload", path="app", localPath="app")["files"] == 3
            build = today.call("exec", cmd="sh build.sh", cwd="app", timeoutMs=600_000, waitMs=0)
            log = today.call("job_output", job=build["job"], waitMs=45_000)
            assert (build["running"], log["exitCode"]) == (True, 0)
            assert log["stdout"].endswith("20000\nBUILD OK\n")

            today.call("edit_file", path="app/site/page.txt", old="wrold", new="world")
            assert not today.call("host", port=port)["listening"]
            command = f"python3 -m http.server --bind 127.0.0.1 {port}"
            today.call("exec", cmd=command, cwd="app/site", waitMs=0)
            eventually(lambda: today.call("host", port=port)["listening"])
            url = today.call("host", port=port)["url"]
            assert visit(mock, url) == b"Hello, world"
            today.call("pause")

        mock.advance(24 * 3600)
        with McpServer(variables=mock.variables, modern=True) as server:
            tomorrow = Agent(server, "site")
            assert tomorrow.call("host", port=port) == {"url": url, "listening": True}
            assert visit(mock, url) == b"Hello, world"
            jobs = tomorrow.call("job_output")["items"]
            assert [(job["cmd"], job["running"]) for job in jobs] == [
                ("sh build.sh", False),
                (command, True),
            ]
            assert tomorrow.call("job_output", job=jobs[0]["job"])["stdout"] == log["stdout"]
        assert mock.violations() == []


def test_upload_a_csv_analyse_it_and_get_a_chart(serve, label, tmp_path):
    make_tree(tmp_path, {"sales.csv": "month,sold\njan,3\nfeb,5\nmar,13\n"})
    agent = Agent(serve("--root", str(tmp_path)), label).create(template="code-interpreter-v1")
    agent.call("upload", path="sales.csv", localPath="sales.csv")
    agent.call("run_code", code="import csv\nrows = list(csv.DictReader(open('sales.csv')))")
    total = agent.call("run_code", code="sold = [int(row['sold']) for row in rows]\nsum(sold)")
    assert total["value"] == "21"
    plot = "import matplotlib.pyplot as plt\nplt.plot(sold)\nplt.show()"
    _, chart = agent.content("run_code", code=plot)
    assert chart["mimeType"] == "image/png"
    assert base64.b64decode(chart["data"], validate=True).startswith(b"\x89PNG")
