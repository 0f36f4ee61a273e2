"""The HTTP routes of e2b-mcp, and those that steer the mock."""

import json
import tempfile
from collections.abc import Iterable
from pathlib import Path

from compatibility.record import Facts
from mock_harness import Mock
from support.links import Links
from support.mcp_http import Exchange, McpHttpServer
from support.programs import NOWHERE

METHODS = ["GET", "HEAD", "POST", "PUT", "DELETE"]
_METADATA = "/.well-known/oauth-protected-resource"
_CONTROLS = ["state", "operations", "requests", "streams", "faults", "clock", "settings", "token"]
# Recording tries each of these with each method. Add the paths that a release brings.
PATHS = {
    "e2b-mcp": [
        *("/mcp", "/mcp/a", "/health", _METADATA, f"{_METADATA}/mcp", f"{_METADATA}/mcp/a"),
        *("/v1/openapi.json", "/v1/tools/list_sandboxes", "/v1/tools/list_sandboxes?link=a"),
        *("/", "/approvals", "/sandboxes", "/links", "/sign-in", "/sign-in/callback", "/sign-out"),
        "/.well-known/oauth-authorization-server",
        *("/oauth/authorize", "/oauth/register", "/oauth/token", "/oauth/revoke"),
    ],
    "metrics": ["/metrics"],
    "e2b-mock": [f"/_mock/{name}" for name in _CONTROLS],
}
_HELLO = {"protocolVersion": "2025-11-25", "capabilities": {}, "clientInfo": {"name": "tests"}}
_INITIALIZE = {"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": _HELLO}


def candidates() -> list[str]:
    return [
        f"route {server} {method} {path}"
        for server, paths in PATHS.items()
        for path in paths
        for method in (METHODS[:2] if server == "metrics" else METHODS)
    ]


def _answer(port: int, method: str, path: str, credentials: dict[str, str]) -> str | None:
    body = json.dumps(_INITIALIZE if path.startswith("/mcp") else {})
    headers = {"Content-Type": "application/json", "Accept": "application/json, text/event-stream"}
    exchange = Exchange(
        port, method, path, body if method[0] == "P" else None, headers | credentials
    )
    list(exchange.texts())
    media_type = exchange.headers.get("Content-Type", "").split(";")[0]
    return None if exchange.status in (404, 405) else f"{exchange.status} {media_type}".strip()


def answers(routes: Iterable[str]) -> Facts:
    """The status and media type from each of the routes that exists."""
    with Mock() as mock, tempfile.TemporaryDirectory() as folder:
        links = Links(Path(folder) / "links")
        bearer = {"Authorization": f"Bearer {links.add('a', mock)}"}
        flags = [f"--links={links.path}", f"--public-url={NOWHERE}", f"--oauth-issuer={NOWHERE}"]
        flags += ["--metrics=0", "--approvals=web", "--sign-in", "--oauth-client-id=pages"]
        with McpHttpServer(*flags, variables=links.variables) as site:
            servers = {
                "e2b-mcp": (site.port, bearer),
                "metrics": (site.metrics_port(), {}),
                "e2b-mock": (mock.port, mock.key),
            }
            facts = {}
            for route in routes:
                _, server, method, path = route.split()
                port, credentials = servers[server]
                facts[route] = _answer(port, method, path, credentials)
    return {route: answer for route, answer in facts.items() if answer}
