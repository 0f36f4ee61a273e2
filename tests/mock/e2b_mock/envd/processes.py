"""The Process service."""

import signal
from collections.abc import AsyncIterator
from typing import Any

from ..errors import HangUpError, RpcError
from ..guest.children import resize_terminal
from ..guest.wire import Message
from ..machine.descriptor import Descriptor
from ..machine.feed import Feed
from ..machine.guest_handle import Command
from ..machine.process import Process, end_event
from ..machine.process_table import Entry
from ..tasks import in_background, to_completion
from ..web.routes import Routes
from .rpc import RpcCall, deadline_exceeded

routes = Routes()


@routes("POST /process.Process/Start")
async def start(rpc: RpcCall, request: Any) -> AsyncIterator[Message]:
    if rpc.keepalive_seconds <= 0:
        rpc.call.record.blame_request("a Keepalive-Ping-Interval of 0 crashes envd")
        rpc.sandbox.reboot()
        raise HangUpError
    feed = Feed()
    rpc.call.cleanup.callback(feed.close)
    await to_completion(_launch(rpc, request, feed))
    if rpc.timeout_seconds == 0:
        feed.close()
        raise deadline_exceeded()  # The command still runs to its end.
    events = rpc.follow(feed)
    return ({"event": event} async for event in events)


@routes("POST /process.Process/Connect")
async def connect(rpc: RpcCall, request: Any) -> AsyncIterator[Message]:
    feed = Feed()
    _select(rpc, request.process, even_ended=True).listen(feed)
    events = rpc.follow(feed)
    return ({"event": event} async for event in events)


@routes("POST /process.Process/List")
async def list_processes(rpc: RpcCall, _: Any) -> Message:
    running = rpc.sandbox.memory.processes.running.items()
    return {"processes": [{"config": e.config, "pid": pid, "tag": e.tag} for pid, e in running]}


@routes("POST /process.Process/Update")
async def update(rpc: RpcCall, request: Any) -> Message:
    terminal = _select(rpc, request.process).child.terminal
    if request.HasField("pty"):
        if not terminal or terminal.closed:
            raise RpcError("internal", "error resizing tty: the process has no terminal")
        resize_terminal(terminal.number, request.pty.size.cols, request.pty.size.rows)
    return {}


@routes("POST /process.Process/SendInput")
async def send_input(rpc: RpcCall, request: Any) -> Message:
    await _write(_select(rpc, request.process), request.input)
    return {}


@routes("POST /process.Process/StreamInput")
async def stream_input(rpc: RpcCall, requests: AsyncIterator[Any]) -> Message:
    process = None
    async for request in requests:
        match request.WhichOneof("event"):
            case "start":
                process = _select(rpc, request.start.process)
            case "data" if process:
                await _write(process, request.data.input)
            case "data":
                rpc.call.record.blame_request("data came before the start message")
                raise HangUpError
            case None:
                raise RpcError("unimplemented", "the message has no event")
    return {}


@routes("POST /process.Process/CloseStdin")
async def close_stdin(rpc: RpcCall, request: Any) -> Message:
    child = _select(rpc, request.process).child
    if child.terminal:
        raise RpcError("unknown", "error closing stdin: a terminal ends its input with byte 4")
    if child.stdin:
        await to_completion(child.stdin.close_after_writes())
    return {}


@routes("POST /process.Process/SendSignal")
async def send_signal(rpc: RpcCall, request: Any) -> Message:
    process = _select(rpc, request.process)
    if request.signal not in (signal.SIGKILL, signal.SIGTERM):
        raise RpcError("unimplemented", f"invalid signal: {request.signal}")
    await process.send_signal(request.signal)
    return {}


async def _launch(rpc: RpcCall, request: Any, feed: Feed) -> None:
    table, command = rpc.sandbox.memory.processes, _command(rpc, request)
    try:
        child = await rpc.sandbox.machine.spawn(command)
    except FileNotFoundError:
        raise RpcError("invalid_argument", f"cwd '{command.cwd}' does not exist") from None
    except OSError as error:
        raise RpcError("invalid_argument", _failure_to_start(command, error)) from None
    process = Process(child, rpc.settings.max_frame_bytes, rpc.settings.keepalives_need_output)
    tag = request.tag if request.HasField("tag") else None
    table.add(Entry(process, _config(request.process), tag))
    process.listen(feed)
    _log_life(rpc, process, " ".join(command.argv))
    if rpc.timeout_seconds:
        _kill_after(rpc, process, feed, rpc.timeout_seconds)


def _failure_to_start(command: Command, error: OSError) -> str:
    """However long the arguments are, they all come before the reason."""
    reason = str(error.strerror).lower()
    return f"error starting process '{' '.join(command.argv)}': fork/exec /bin/sh: {reason}"


def _command(rpc: RpcCall, request: Any) -> Command:
    config = request.process
    command = rpc.sandbox.machine.command(
        [config.cmd, *config.args],
        rpc.user().name,
        rpc.locate(config.cwd),
        rpc.sandbox.env | dict(config.envs),
    )
    can_refuse_stdin = rpc.settings.envd_has("0.3.0") and request.HasField("stdin")
    command.stdin = request.stdin or not can_refuse_stdin
    if request.HasField("pty"):
        command.terminal = (request.pty.size.cols, request.pty.size.rows)
    return command


def _config(config: Any) -> Message:
    cwd = config.cwd if config.HasField("cwd") else None
    return {"cmd": config.cmd, "args": list(config.args), "envs": dict(config.envs), "cwd": cwd}


def _kill_after(rpc: RpcCall, process: Process, feed: Feed, seconds: float) -> None:
    """Start's deadline kills the process, even after the client has left."""

    def kill() -> None:
        feed.close(deadline_exceeded())
        in_background(process.send_signal(signal.SIGKILL))

    timer = rpc.clock.after(seconds, kill)
    process.when_ended(lambda _: timer.cancel())


def _log_life(rpc: RpcCall, process: Process, command: str) -> None:
    sandbox, pid = rpc.sandbox, str(process.child.pid)
    sandbox.log(
        f"Process with pid {pid} started", logger="process", pid=pid, command=command[:1000]
    )

    def log_end(status: int) -> None:
        message = f"Process with pid {pid} ended: {end_event(status)['status']}"
        sandbox.log(message, "warn" if status else "info", logger="process", pid=pid)

    process.when_ended(log_end)


def _select(rpc: RpcCall, selector: Any, *, even_ended: bool = False) -> Process:
    table = rpc.sandbox.memory.processes
    kind = selector.WhichOneof("selector")
    if kind is None:
        raise RpcError("unimplemented", "the request selects no process")
    entry = table.running.get(selector.pid) if kind == "pid" else table.tagged(selector.tag)
    if not entry and even_ended and kind == "pid":
        entry = table.lately_ended.get(selector.pid)
    if not entry:
        raise RpcError("not_found", f"process with {kind} {getattr(selector, kind)} not found")
    return entry.process


async def _write(process: Process, given: Any) -> None:
    kind = given.WhichOneof("input")
    if kind is None:
        raise RpcError("unimplemented", "the request has no input")
    target = process.child.terminal if kind == "pty" else process.child.stdin
    if not target or target.closed:
        raise RpcError("internal", f"error writing to {kind}: it is not enabled, or is closed")
    if error := await to_completion(_try_write(target, getattr(given, kind))):
        raise RpcError("internal", f"error writing to {kind}: {error.strerror}")


async def _try_write(target: Descriptor, data: bytes) -> OSError | None:
    """Returns the error, since the client may have left, and with it whoever would catch one."""
    try:
        await target.write(data)
    except OSError as error:
        return error
    return None
