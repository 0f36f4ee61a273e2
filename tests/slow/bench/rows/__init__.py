"""The rows of the benchmark, by the names that choose them."""

from collections.abc import Callable, Iterator

from ..model import Job
from ..stage import Stage
from . import cold, live, mcp_calls, scale, sdk, startup, story, tools, workspace

ROWS: dict[str, Callable[[Stage], Iterator[Job]]] = {
    "tools": tools.one_call,
    "cold": cold.first_output,
    "story": story.two_rounds,
    "transfer": sdk.far_file,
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
