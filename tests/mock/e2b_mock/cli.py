"""The command line."""

import argparse
import json
import os
import platform
import shlex
import sys
from pathlib import Path

from .errors import StartupError
from .settings import PROFILES

_DESCRIPTION = """A local stand-in for E2B, whose sandboxes run real commands. It points clients at
itself with E2B_API_KEY, E2B_API_URL, E2B_SANDBOX_URL and E2B_VOLUME_API_URL. For example:
e2b-mock run -- e2b-mcp"""
_EPILOG = "Options in the variable E2B_MOCK_OPTIONS come before those on the command line."
# As with env and timeout, this tells the mock's own failure from that of its command.
_CANNOT_START = 125


def main(own_specs: Path, version: str) -> int:
    options = _read_options(_parser(own_specs, version))
    try:
        if platform.system() != "Linux":
            raise StartupError("it runs only on Linux, whose namespaces make its sandboxes")
        return _probe() if options.mode == "probe" else _launch(options)
    except StartupError as error:
        print(f"e2b-mock: {error}", file=sys.stderr)
        return _CANNOT_START


def _launch(options: argparse.Namespace) -> int:
    try:
        from .launch import launch  # It needs the libraries, which `probe` and `--help` do without.
    except ModuleNotFoundError as error:
        raise StartupError(f"{sys.executable} lacks the module {error.name}") from None
    return launch(options)


def _probe() -> int:
    from .machine import bubblewrap  # It cannot be imported on every system.

    obstacle = bubblewrap.obstacle()
    if obstacle:
        print(f"e2b-mock: cannot confine commands: {obstacle}", file=sys.stderr)
    return 1 if obstacle else 0


def _read_options(parser: argparse.ArgumentParser) -> argparse.Namespace:
    try:
        inherited = shlex.split(os.environ.get("E2B_MOCK_OPTIONS", ""))
    except ValueError as error:
        parser.error(f"E2B_MOCK_OPTIONS: {error}")
    options = parser.parse_args([*inherited, *sys.argv[1:]])
    options.settings = dict(getattr(options, "before", []) + getattr(options, "after", []))
    return options


def _setting(text: str) -> tuple[str, object]:
    name, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"{text!r} is not NAME=VALUE")
    try:
        return name, json.loads(value)
    except ValueError:
        return name, value


def _parser(own_specs: Path, version: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("e2b-mock", description=_DESCRIPTION, epilog=_EPILOG)
    parser.add_argument("-V", "--version", action="version", version=f"e2b-mock {version}")
    modes = parser.add_subparsers(dest="mode", required=True)
    run = modes.add_parser("run", help="run a command against a fresh mock")
    run.add_argument("command", nargs="+", metavar="COMMAND", help="put -- in front of it")
    serve = modes.add_parser("serve", help="print the variables to export, and stay up")
    modes.add_parser("probe", help="exit with 0 if commands can be confined here, else with 1")
    for place, settings in ((parser, "before"), (run, "after"), (serve, "after")):
        _add_options(place, settings)
    parser.set_defaults(port=0, unconfined=False, spec=own_specs, profile="e2b")
    return parser


def _add_options(parser: argparse.ArgumentParser, settings: str) -> None:
    """They may come before or after the mode, so neither place can have defaults of its own.

    For the same reason, each place collects its `settings` under a name of its own.
    """
    group = parser.add_argument_group("mock options", argument_default=argparse.SUPPRESS)
    group.add_argument("--port", type=int, metavar="N", help="loopback port (default: a free one)")
    group.add_argument(
        "--unconfined", action="store_true", help="run sandboxes' commands with your own rights"
    )
    group.add_argument("--spec", type=Path, metavar="DIR", help="folder of the interface files")
    group.add_argument("--profile", choices=PROFILES, help="the kind of host to play")
    group.add_argument(
        "--harsh",
        action="append_const",
        const=("harsh", True),
        dest=settings,
        help="be as hard on clients as E2B is",
    )
    group.add_argument(
        "--set",
        action="append",
        type=_setting,
        dest=settings,
        metavar="NAME=VALUE",
        help="change a setting, such as utilities=busybox",
    )
