"""The C++ layer's generated headers, and compiling against them."""

import re
import subprocess
from pathlib import Path

WARNINGS = ["-Wall", "-Wextra", "-Wpedantic", "-Wshadow", "-Werror"]
_DEFINITION = re.compile(
    r"^template <class(?: = void)?>\n(?:E2B_DEPRECATED )?([^(]+?) ([\w:]+)\((.*?)\)(?: const)? \{$",
    re.MULTILINE | re.DOTALL,
)


def generated_text(root: Path) -> str:
    folder = root / "generated/include/e2b"
    return "".join((folder / name).read_text() for name in ("e2b.hpp", "bindings.hpp"))


def functions(root: Path) -> list[str]:
    """Each one's name within namespace e2b."""
    return [name for _, name, _ in _DEFINITION.findall(generated_text(root))]


def using_everything(root: Path) -> str:
    """A template is only checked once it is used, so this program uses them all."""
    models = re.findall(r"struct Twin<(\w+)> \{\n    using C", generated_text(root))
    used = [f"{name}<>" for name in functions(root)]
    used += [f"{verb}_json<e2b::{name}>" for name in models for verb in ("to", "from")]
    lines = (f"auto use_{number} = &e2b::{name};\n" for number, name in enumerate(used))
    return "#include <e2b/bindings.hpp>\n" + "".join(lines)


def complaints(root: Path, source: str, compiler: str, standard: str) -> str:
    includes = [f"-I{root / each}/include" for each in ("runtime", "generated", "src/sdk")]
    command = [compiler, f"-std={standard}", *WARNINGS, *includes, "-fsyntax-only", "-xc++", "-"]
    run = subprocess.run(command, input=source, capture_output=True, text=True)
    assert run.returncode == 0 or run.stderr, f"{compiler} ended with {run.returncode}"
    return run.stderr


def check(root: Path, source: str, compiler: str = "g++", standard: str = "c++17") -> None:
    said = complaints(root, source, compiler, standard)
    assert not said, said[:6000]
