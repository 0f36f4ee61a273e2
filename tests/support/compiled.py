"""How the build compiled each file."""

import json
import shlex
from dataclasses import dataclass
from pathlib import Path

from support.programs import BUILD


@dataclass
class Unit:
    object: Path
    directory: Path
    compiler: list[str]  # With its flags, but with no file to read or write.


def compiled_in(target: str) -> list[Unit]:
    units = []
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        *compiler, _, output, _, _ = shlex.split(entry["command"])  # -o OUTPUT -c SOURCE
        if f"/{target}.dir/" in output:
            directory = Path(entry["directory"])
            units.append(Unit(directory / output, directory, compiler))
    assert units, f"the build has no target {target}"
    return units
