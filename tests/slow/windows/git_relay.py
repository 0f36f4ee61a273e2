"""Runs this machine's git for git_windows.c, and turns drive C's paths both ways."""

import contextlib
import os
import socketserver
import subprocess
import threading


@contextlib.contextmanager
def git_relay(drive_c):
    """Gives the port."""
    top = bytes(drive_c)

    class Handler(socketserver.StreamRequestHandler):
        def handle(self):
            words, variables, given = self.rfile.read().split(b"\0\0", 2)
            words, variables = (
                each.replace(b"C:/", top + b"/").split(b"\0") for each in (words, variables)
            )
            settings = dict(each.split(b"=", 1) for each in variables if each.startswith(b"GIT_"))
            settings[b"PATH"] = os.environb[b"PATH"]
            ended = subprocess.run([b"git", *words], input=given, env=settings, capture_output=True)
            printed = ended.stdout if ended.returncode < 128 else ended.stderr
            self.wfile.write(bytes([ended.returncode]) + printed.replace(top, b"C:"))

    with socketserver.TCPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            yield server.server_address[1]
        finally:
            server.shutdown()
