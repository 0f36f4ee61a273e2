"""The SDK's examples, run as a user would: with no arguments, directly and through a proxy."""

import contextlib
import socket
import socketserver
import subprocess
import threading
from urllib.parse import urlsplit

import pytest

from runtime.test_tls import certificates, front  # noqa: F401
from support.calls import sandbox_ids
from support.desktops import need_desktop
from support.programs import BUILD, NOWHERE, environment, pointed_at

OUTPUTS = {
    "quickstart": ["Hello, world", "exit code 0"],
    "stream_output": [*"321", "command: exit code 0", *"321", "job: exit code 0"],
    "run_code": [
        ">>> squares = [n * n for n in range(5)]; print(squares)",
        "[0, 1, 4, 9, 16]",
        ">>> sum(squares)",
        "30",
        ">>> squares[9]",
        "IndexError: list index out of range",
    ],
    "fan_out": ["50 sandboxes, 0 failed; the squares add up to 42925"],
    "cpp_client": ["Hello from C++", "exit code 0"],
    "cpp_futures": ["10 sandboxes; the squares add up to 385"],
}


def run_example(name, variables=None):
    program = BUILD / "examples" / name
    return subprocess.run(
        [program], env=environment(variables), capture_output=True, text=True, timeout=240
    )


class Relay(socketserver.BaseRequestHandler):
    def handle(self):
        if self.request.recv(8, socket.MSG_PEEK) == b"CONNECT ":
            self.server.carried.append(self.request.recv(65536))
            self.request.sendall(b"HTTP/1.1 200 OK\r\n\r\n")
        with socket.create_connection(("127.0.0.1", self.server.upstream_port)) as upstream:
            replies = threading.Thread(target=self.pump, args=(upstream, self.request, []))
            replies.start()
            self.pump(self.request, upstream, self.server.carried)
            replies.join()

    @staticmethod
    def pump(source, target, record):
        with contextlib.suppress(OSError):
            while data := source.recv(65536):
                record.append(data)
                target.sendall(data)
            target.shutdown(socket.SHUT_WR)


@pytest.fixture
def proxy(mock):
    """A proxy that passes every request to one port, and keeps what it carried."""
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Relay) as server:
        server.upstream_port, server.carried = mock.port, []
        server.url = f"http://127.0.0.1:{server.server_address[1]}"
        threading.Thread(target=server.serve_forever, args=(0.005,)).start()
        yield server
        server.shutdown()


@pytest.mark.parametrize("name", OUTPUTS)
def test_an_example_runs_and_leaves_no_sandbox(mock, name):
    before = sandbox_ids(mock)
    ended = run_example(name, mock.variables)
    assert (ended.returncode, ended.stderr) == (0, "")
    assert ended.stdout.splitlines() == OUTPUTS[name]
    assert sandbox_ids(mock) <= before


@pytest.mark.parametrize("name", OUTPUTS)
def test_an_example_names_a_missing_key(name):
    ended = run_example(name)
    assert ended.returncode == 1
    assert "set E2B_API_KEY" in ended.stderr


@pytest.mark.parametrize("exempt", [{}, {"NO_PROXY": "127.0.0.1"}], ids=["proxied", "exempt"])
def test_the_api_envd_and_uploads_use_the_proxy_or_none_does(mock, proxy, exempt):
    variables = {"http_proxy": proxy.url} | exempt
    assert run_example("quickstart", mock.variables | variables).returncode == 0
    requests = mock.get("/_mock/requests")
    assert [each["host"] for each in requests] == ["api", "envd", "envd", "api"]
    for each in requests:
        line = f"{each['method']} {mock.variables['E2B_API_URL']}{each['path']}"
        assert (line.encode() in b"".join(proxy.carried)) == (not exempt)


def test_with_tls_all_go_through_a_tunnel_or_none_does(mock, proxy, front):  # noqa: F811
    secure = mock.variables | {
        "SSL_CERT_FILE": front.authority,
        "CURL_CA_BUNDLE": front.authority,
        "HTTPS_PROXY": proxy.url,
    }
    proxy.upstream_port = urlsplit(front.url).port
    # Nothing listens at these addresses, so only what takes the tunnel can arrive.
    unreachable = pointed_at(NOWHERE.replace("http:", "https:"))
    assert run_example("quickstart", secure | unreachable).returncode == 0
    assert proxy.carried[0].startswith(b"CONNECT 127.0.0.1:1 ")
    assert mock.variables["E2B_API_KEY"].encode() not in b"".join(proxy.carried)

    tunnels = b"".join(proxy.carried).count(b"CONNECT ")
    exempt = pointed_at(front.url) | {"NO_PROXY": "127.0.0.1"}
    assert run_example("quickstart", secure | exempt).returncode == 0
    assert b"".join(proxy.carried).count(b"CONNECT ") == tunnels


def test_the_template_example_builds_and_runs(mock):
    ended = run_example("build_template", mock.variables)
    assert ended.returncode == 0, ended.stderr
    assert ended.stdout.endswith("| Build finished\nHello from a template\n")


def test_the_desktop_example_types_and_looks(mock):
    need_desktop(mock)
    ended = run_example("desktop", mock.variables)
    assert (ended.returncode, ended.stderr) == (0, "")
    assert ended.stdout == "image/png, 800x600, with the pointer at 200,100\n"
