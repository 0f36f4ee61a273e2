"""The resources of one case. Each is made when a value first asks for it, and not through C."""

import contextlib
from functools import cached_property

from contract.operations import Operation
from contract.schemas import Json
from contract.stock import Stock
from mock_harness import Sandbox, eventually

HOME = "/home/user"
# Every byte, so that nothing can pass it on as text.
CONTENT = bytes(range(256))

_RESTLESS = "while :; do touch {folder}/restless restless; echo tick; sleep 0.01; done"


class Scene(contextlib.ExitStack):
    def __init__(self, stock: Stock, operation: Operation, needs_terminal: bool = False) -> None:
        super().__init__()
        self.stock = stock
        self.operation = operation
        self._needs_terminal = needs_terminal
        self._only_reads = operation.binding["risk"] == "read"

    @property
    def access(self) -> Json:
        if self.operation.is_on_sandbox:
            tokens = self.sandbox.started
            return {
                "token": tokens["envdAccessToken"],
                "traffic_token": tokens["trafficAccessToken"],
            }
        return {"token": self.stock.volume["token"]}

    @property
    def is_restless(self) -> bool:
        """Whether a stream has no end, because a process keeps on feeding it."""
        return "process" in vars(self)

    @cached_property
    def sandbox(self) -> Sandbox:
        """Booting takes time, so cases that work inside a sandbox share one."""
        is_shared = self._only_reads or self.operation.is_on_sandbox
        return self.stock.sandbox if is_shared else self.stock.new_sandbox()

    @cached_property
    def paused_sandbox(self) -> Sandbox:
        sandbox = self.stock.new_sandbox()
        sandbox.pause()
        return sandbox

    @cached_property
    def template(self) -> Json:
        return self.stock.template if self._only_reads else self.stock.new_template(self.name)

    @cached_property
    def waiting_build(self) -> Json:
        return self.stock.new_waiting_build(self.name)

    @cached_property
    def volume(self) -> Json:
        is_shared = self._only_reads or self.operation.host == "volume"
        return self.stock.volume if is_shared else self.stock.new_volume()

    @cached_property
    def secret(self) -> Json:
        return self.stock.secret if self._only_reads else self.stock.new_secret()

    @cached_property
    def webhook(self) -> Json:
        return self.stock.webhook if self._only_reads else self.stock.new_webhook()

    @cached_property
    def name(self) -> str:
        return self.stock.new_name()

    @cached_property
    def folder(self) -> str:
        """In the volume or the sandbox, whichever the operation works on. It holds one file."""
        folder = f"{HOME}/{self.name}"
        self._write(f"{folder}/file")
        return folder

    @property
    def file(self) -> str:
        return f"{self.folder}/file"

    def _write(self, path: str) -> None:
        if self.operation.host != "volume":
            self.sandbox.write(path, CONTENT).expect(200)
            return
        target = f"/volumecontent/{self.volume['volumeID']}/file?force=true&path={path}"
        headers = {"Authorization": f"Bearer {self.volume['token']}"}
        self.stock.mock.send("PUT", target, CONTENT, headers).expect(201)

    @cached_property
    def process(self) -> Json:
        """It prints, and touches a file at home and one in the folder, until the scene ends."""
        terminal = {"pty": {"size": {"cols": 80, "rows": 24}}} if self._needs_terminal else {}
        self.callback(self._kill_process)
        script = _RESTLESS.format(folder=self.folder.removeprefix(f"{HOME}/"))
        with self.sandbox.start(script, tag=self.name, **terminal) as stream:
            return {"pid": stream.pid(), "tag": self.name}

    def _kill_process(self) -> None:
        """Its end would clear the tag of whichever process came next, so that is waited for."""
        self.sandbox.rpc("Process/SendSignal", process={"tag": self.name}, signal="SIGNAL_SIGKILL")
        eventually(lambda: self.name.encode() not in self.sandbox.rpc("Process/List").body)

    @cached_property
    def watcher_id(self) -> str:
        created = self.sandbox.rpc("Filesystem/CreateWatcher", path=self.folder, includeEntry=True)
        self._write(f"{self.folder}/watched")
        return created.expect(200)["watcherId"]

    @cached_property
    def context_id(self) -> str:
        """Bash starts much sooner than IPython."""
        headers = self.sandbox.headers(49999)
        headers["E2B-Traffic-Access-Token"] = self.access["traffic_token"]
        created = self.stock.mock.send("POST", "/contexts", {"language": "bash"}, headers)
        return created.expect(200)["id"]
