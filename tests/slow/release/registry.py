"""An npm registry on loopback, which has the release's packages and no others."""

import contextlib
import json
import tarfile
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote

from slow.release.made import RELEASE


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(path := unquote(self.path[1:]))
        body = self.server.files.get(path)
        self.send_response(200 if body else 404)
        self.end_headers()
        self.wfile.write(body or b"{}")

    def log_message(self, *_):
        pass


@contextlib.contextmanager
def registry():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.url, server.asked, server.files = f"http://127.0.0.1:{server.server_port}", [], {}
        for path in RELEASE.glob("npm/*.tgz"):
            with tarfile.open(path) as archive:
                facts = json.load(archive.extractfile("package/package.json"))
            name, version = facts["name"], facts["version"]
            versions = {version: facts | {"dist": {"tarball": f"{server.url}/{path.name}"}}}
            index = {"name": name, "dist-tags": {"latest": version}, "versions": versions}
            server.files |= {name: json.dumps(index).encode(), path.name: path.read_bytes()}
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
