"""The rows of the benchmark, by the names that choose them."""

from collections.abc import Callable, Iterator

from ..model import Job
from ..stage import Stage
from . import live, mcp_calls, scale, sdk, startup, workspace

ROWS: dict[str, Callable[[Stage], Iterator[Job]]] = {
    "start": startup.mcp_server,
    "cli": startup.command_line,
    "rpc": sdk.small_call,
    "output": sdk.command_output,
    "file": sdk.large_file,
    "list": sdk.listing,
    "live": live.live_commands,
    "stdio": mcp_calls.over_stdio,
    "http": mcp_calls.over_http,
    "scale": scale.tenfold,
    "workspace": workspace.sizes,
}
