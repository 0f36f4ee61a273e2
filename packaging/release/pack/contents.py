"""What every form of a target's release holds: the programs, and what their licences ask for."""

import json
import re
import shlex
import subprocess
from pathlib import Path

from .archives import File, Files, read, under
from .model import DEPENDENCIES, HERE, PROGRAMS, ROOT, VERSION, Target

# The C library that zig links in, with its licence and that file. macOS has its own.
_C_LIBRARIES = {
    "linux": ("musl", "MIT", "libc/musl/COPYRIGHT"),
    "windows": ("mingw-w64", "ZPL-2.1", "libc/mingw/COPYING"),
}
_AUTOCONF_SYSTEMS = {"linux": "linux-musl", "macos": "apple-darwin", "windows": "w64-mingw32"}

_LIST = """\
# What is in e2b-c {version} for {target}

e2b-c is under the licence in LICENSE. Its programs were built by zig {zig}, and hold the libraries
below, whose licences are in licenses/.

| Library | Version | Licence | From |
|---|---|---|---|
{rows}

e2b-mcp uses GNU libmicrohttpd, which is under the GNU Lesser General Public License. You may change
that library, link e2b-mcp with your version, and reverse-engineer the result to debug it. relink/
has the library's source, the rest of e2b-mcp as object code, and relink.sh, which links the two.
"""


def _output(*command: str | Path) -> str:
    return subprocess.check_output(command, text=True).strip()


def _notices(target: Target, cache: Path) -> Files:
    zig = _output("zig", "version")
    files, rows = {"LICENSE": read(ROOT / "LICENSE")}, []
    for each in DEPENDENCIES:
        source = cache / "sources" / f"{each.name}-{each.debian_version}"
        for name in each.licence_files.split(","):
            files[f"licenses/{each.name}/{name}"] = read(source / name)
        rows.append((each.name, each.version, each.licence, f"Debian's {each.debian_version}"))
    if target.system in _C_LIBRARIES:
        name, licence, path = _C_LIBRARIES[target.system]
        (folder,) = re.findall(r'\.lib_dir = "(.*)"', _output("zig", "env"))
        files[f"licenses/{name}/{Path(path).name}"] = read(Path(folder, path))
        rows.append((name, f"zig {zig}'s", licence, "zig"))
    table = "\n".join(f"| {' | '.join(row)} |" for row in rows)
    text = _LIST.format(version=VERSION, target=target.name, zig=zig, rows=table)
    return files | {"DEPENDENCIES.md": File(text.encode())}


def _link_command(target: Target) -> list[str]:
    """The arguments with which the build linked e2b-mcp."""
    steps = json.loads(_output("ninja", "-C", target.build, "-t", "compdb", "-x"))
    output = f"bin/{target.program('e2b-mcp')}"
    command = next(step["command"] for step in steps if step["output"] == output)
    (linking,) = (part for part in command.split(" && ") if "target-cc" in part)
    return shlex.split(linking)[1:]


def _relinking_kit(target: Target, cache: Path) -> Files:
    files, words = {"relink.sh": read(HERE / "files" / "relink.sh")}, []
    for word in _link_command(target):
        path = target.build / word
        if word.startswith("-"):
            # What names a folder of the build is of no use elsewhere.
            words += [] if "/" in word else [word]
        elif path.parent == target.build / "bin":
            words.append(path.name)
        elif path.is_file():
            files[f"objects/{path.name}"] = File(path.read_bytes())
            words.append(f"objects/{path.name}")
        else:
            words.append(word)
    (library,) = (each for each in DEPENDENCIES if each.name == "libmicrohttpd")
    files |= {name: read(cache / "downloads" / name) for name in library.downloads}
    (triple,) = re.findall(r"-target (\S+)", (cache / target.name / "bin/target-cc").read_text())
    host = f"{triple.partition('-')[0]}-{_AUTOCONF_SYSTEMS[target.system]}"
    link = shlex.join(["zig", "cc", "-target", triple, *words])
    script = f"triple={triple}\nhost={host}\nlink() {{\n    {link}\n}}\n"
    return files | {"target.sh": File(script.encode())}


def gather(target: Target, cache: Path) -> Files:
    names = map(target.program, PROGRAMS)
    programs = {name: File((target.build / "bin" / name).read_bytes(), 0o755) for name in names}
    return programs | _notices(target, cache) | under("relink", _relinking_kit(target, cache))
