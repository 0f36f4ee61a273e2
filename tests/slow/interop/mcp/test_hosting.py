"""A hosted server among real neighbours: an identity provider, nginx, and systemd's unit check."""

import configparser
import contextlib
import json
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from mock_harness import Mock, Sandbox, eventually
from support.links import PROGRAM, Links
from support.mcp_http import McpHttpServer
from support.programs import ROOT, environment, free_port, is_listening
from support.tls import issue_for_loopback

HOSTING = ROOT / "packaging" / "hosting"
NGINX = shutil.which("nginx") or "/usr/sbin/nginx"
either_era = pytest.mark.parametrize("era", ["legacy", "modern"])


@either_era
@pytest.mark.parametrize("path", ["/mcp", "/mcp/team"])
def test_the_official_client_signs_in_and_calls_a_tool(node, mock, tmp_path, era, path):
    links, port, issuer = Links(tmp_path / "links"), free_port(), f"http://127.0.0.1:{free_port()}"
    links.add("team", mock, "--subject=user-1", "--mode=open")
    origin = f"http://127.0.0.1:{port}"
    flags = [f"--http={port}", f"--links={links.path}", f"--public-url={origin}"]
    flags += [f"--oauth-issuer={issuer}", "--oauth-scope=e2b"]
    with McpHttpServer(*flags, variables=links.variables) as site:
        result = json.loads(node("sign_in.mjs", era, issuer, origin + path).splitlines()[-1])
        (line,) = site.audit()
    assert (line["subject"], line["tool"], line["outcome"]) == ("user-1", "create_sandbox", "ok")
    made = mock.get(f"/sandboxes/{result['structuredContent']['sandboxID']}")
    assert made["metadata"]["e2b-c.owner"] == "link:team"


def adapted(name: str, replacements: dict[str, object]) -> str:
    """One of our files, with this test's paths and ports."""
    text = (HOSTING / name).read_text()
    for old, new in replacements.items():
        assert old in text
        text = text.replace(old, str(new))
    return text


@contextlib.contextmanager
def started(command: list, port: int, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            eventually(lambda: is_listening(port))
            yield process
        finally:
            process.terminate()


def replica(folder: Path, port: int):
    """Started with the unit's own command line and variable."""
    text = adapted(
        "e2b-mcp@.service", {"/usr/bin/e2b-mcp": PROGRAM, "/etc/e2b-mcp": folder, "%i": port}
    )
    unit = configparser.ConfigParser(interpolation=None)
    unit.read_string(text)
    command = unit["Service"]["ExecStart"].removesuffix("$E2B_MCP_OPTIONS").split()
    variables = environment(dict([unit["Service"]["Environment"].split("=")]))
    return started(command, port, env=variables, stdout=(folder / f"{port}.audit").open("w"))


def nginx(folder: Path, port: int, replicas: list[int]):
    issue_for_loopback(folder)
    site = adapted(
        "nginx.conf",
        {
            "127.0.0.1:9091": f"127.0.0.1:{replicas[0]}",
            "127.0.0.1:9092": f"127.0.0.1:{replicas[1]}",
            "listen 443": f"listen 127.0.0.1:{port}",
            "/etc/e2b-mcp/tls/certificate.pem": folder / "front.pem",
            "/etc/e2b-mcp/tls/key.pem": folder / "front.key",
        },
    )
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    private = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    head = "daemon off; master_process off; pid nginx.pid; events {}"
    (folder / "nginx.conf").write_text(f"{head} http {{ access_log off; {private}\n{site} }}")
    return started([NGINX, "-e", "stderr", "-p", folder, "-c", "nginx.conf"], port)


def tools_served(folder: Path, port: int) -> list[str]:
    return [
        json.loads(line)["tool"] for line in (folder / f"{port}.audit").read_text().splitlines()
    ]


def let_the_job_end(mock: Mock) -> None:
    (found,) = mock.get("/v2/sandboxes", metadata="e2b-c.label=replicas")
    Sandbox(mock, mock.get(f"/sandboxes/{found['sandboxID']}")).write("go", b"").expect(200)


@either_era
def test_two_replicas_behind_nginx_carry_a_job_through_while_one_is_killed(
    node, mock, tmp_path, era
):
    links = Links(tmp_path / "links.json")
    token = links.add("team", mock)
    (tmp_path / "master-key").write_text(links.variables["E2B_MCP_MASTER_KEY"])
    front, *ports = (free_port() for _ in range(3))
    with contextlib.ExitStack() as running:
        replicas = {port: running.enter_context(replica(tmp_path, port)) for port in ports}
        running.enter_context(nginx(tmp_path, front, ports))
        agent = running.enter_context(ThreadPoolExecutor()).submit(
            node,
            *("follow_job.mjs", era, f"https://127.0.0.1:{front}/mcp"),
            TOKEN=token,
            NODE_EXTRA_CA_CERTS=str(tmp_path / "ca.pem"),
        )
        (first,) = eventually(
            lambda: [p for p in ports if "job_output" in tools_served(tmp_path, p)]
        )
        replicas.pop(first).kill()
        (second,) = replicas
        eventually(lambda: tools_served(tmp_path, second))
        let_the_job_end(mock)
        report = json.loads(agent.result())
    assert (report["exitCode"], report["stdout"]) == (7, "begun\nonce\n")
    assert tools_served(tmp_path, first)[:2] == ["create_sandbox", "exec"]
    assert set(tools_served(tmp_path, second)) == {"job_output"}
    for sandbox in mock.get("/v2/sandboxes", metadata="e2b-c.label=replicas"):
        mock.api("DELETE", f"/sandboxes/{sandbox['sandboxID']}")


def test_systemd_finds_nothing_wrong_with_the_unit(tmp_path):
    unit = tmp_path / "e2b-mcp@.service"
    unit.write_text(adapted(unit.name, {"/usr/bin/e2b-mcp": PROGRAM}))
    ended = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    assert (ended.returncode, "e2b-mcp" in ended.stderr) == (0, False), ended.stderr
