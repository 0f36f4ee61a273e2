"""Runs Python cells in one lasting IPython shell. They arrive on descriptor 3."""

import base64
import contextlib
import importlib
import io
import json
import os
import signal
import socket
import sys
import threading
from collections.abc import Iterator
from typing import Any

_CHANNEL = 3


class Channel:
    def __init__(self) -> None:
        os.set_inheritable(_CHANNEL, False)
        self._socket = socket.socket(fileno=_CHANNEL)
        self._lock = threading.RLock()
        self.requests = map(json.loads, self._socket.makefile("rb"))

    def say(self, **line: object) -> None:
        data = json.dumps(line, default=_as_text).encode() + b"\n"
        # An interrupt must not leave half a line behind.
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            with self._lock:
                self._socket.sendall(data)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)


class Output(io.TextIOBase):
    """Sends whole lines, however long, as Jupyter does."""

    encoding = "utf-8"

    def __init__(self, channel: Channel, kind: str) -> None:
        self._channel = channel
        self._kind = kind
        self._pending: list[str] = []

    def write(self, text: str) -> int:
        self._pending.append(text)
        if "\n" in text:
            self.flush()
        return len(text)

    def flush(self) -> None:
        pending, self._pending = self._pending, []
        if text := "".join(pending):
            self._channel.say(type=self._kind, text=text)


class Kernel:
    def __init__(self, channel: Channel) -> None:
        self._channel = channel
        self._outputs = Output(channel, "stdout"), Output(channel, "stderr")
        sys.stdout, sys.stderr = self._outputs  # type: ignore[assignment]
        self._shell = self._make_shell()

    def serve(self) -> None:
        self._say(type="done")
        for request in self._channel.requests:
            with contextlib.suppress(KeyboardInterrupt), _environment(request["env"]):
                signal.signal(signal.SIGINT, signal.default_int_handler)
                self._shell.run_cell(request["code"], store_history=True)
                signal.signal(signal.SIGINT, signal.SIG_IGN)
            signal.signal(signal.SIGINT, signal.SIG_IGN)
            self._say(type="done")

    def _make_shell(self) -> Any:
        config = importlib.import_module("traitlets.config").Config()
        config.HistoryManager.enabled = False
        config.InteractiveShell.colors = "NoColor"
        shells = importlib.import_module("IPython.core.interactiveshell")
        shell = shells.InteractiveShell.instance(config=config)
        shell.enable_gui = lambda *_: None  # Inline plots need no event loop.
        shell.displayhook.write_output_prompt = lambda: None
        shell.displayhook.write_format_data = self._say_value
        shell.display_pub.publish = self._say_display
        shell._showtraceback = self._say_error
        formatter = shell.display_formatter
        formatter.active_types = formatter.format_types
        formatter.mimebundle_formatter.for_type_by_name("pandas.core.frame", "DataFrame", _table)
        for kind in (dict, list):
            formatter.formatters["application/json"].for_type(kind, _as_json)
        return shell

    def _say(self, **line: object) -> None:
        for output in self._outputs:
            output.flush()
        self._channel.say(**line)

    def _say_value(self, formats: dict[str, object], *_: object) -> None:
        self._say(type="result", is_main_result=True, formats=formats)

    def _say_display(self, data: dict[str, object], *_: object, **__: object) -> None:
        self._say(type="result", is_main_result=False, formats=data)

    def _say_error(self, kind: type, error: BaseException, lines: list[str]) -> None:
        self._say(type="error", name=kind.__name__, value=str(error), traceback="\n".join(lines))


@contextlib.contextmanager
def _environment(variables: dict[str, str]) -> Iterator[None]:
    before = {name: os.environ[name] for name in variables if name in os.environ}
    os.environ.update(variables)
    try:
        yield
    finally:
        for name in variables:
            os.environ.pop(name, None)
        os.environ.update(before)


def _as_text(value: object) -> str:
    return base64.b64encode(value).decode() if isinstance(value, bytes) else str(value)


def _as_json(value: object) -> object:
    try:
        return json.loads(json.dumps(value, allow_nan=False))
    except (TypeError, ValueError):
        return None


def _table(frame: Any) -> dict[str, object]:
    columns = json.loads(frame.to_json(orient="columns"))
    return {"e2b/data": {name: list(cells.values()) for name, cells in columns.items()}}


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.path[0] = ""  # Cells import from their working folder.
    Kernel(Channel()).serve()
