"""What the compiler and abidiff find between two sets of headers. Neither asks the generator."""

import re
import subprocess
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

from support.programs import ROOT

_ABIDIFF_FAILED, _ABIDIFF_FOUND_CHANGES = 1 | 2, 4
_PROTOTYPE = re.compile(r'visibility\("default"\)\)\)([^;(]*\b(e2b_\w+)\([^;]*);')


def _gcc(folders: list[Path], source: str, *flags: object) -> subprocess.CompletedProcess[str]:
    includes = [f"-I{each}" for each in (*folders, ROOT / "runtime/include")]
    command = ["gcc", "-std=c11", *includes, *flags, "-xc", "-"]
    return subprocess.run(command, input=source, capture_output=True, text=True)


def _must(run: subprocess.CompletedProcess[str]) -> str:
    assert run.returncode == 0, run.stderr
    return run.stdout


def abidiff(old: Path, new: Path) -> str:
    """What it says of the two libraries, or "" if the new one only adds to the old."""
    command = ["abidiff", "--no-added-syms", "--ignore-soname", "--leaf-changes-only", old, new]
    run = subprocess.run(command, capture_output=True, text=True)
    assert not run.returncode & _ABIDIFF_FAILED, run.stderr
    return run.stdout if run.returncode & _ABIDIFF_FOUND_CHANGES else ""


@dataclass(frozen=True)
class Probe:
    """Stands in for a library, at the cost of compiling its headers once: each function is
    there, and does nothing. Symbols and types are all that abidiff compares."""

    library: Path
    includes: str
    preprocessed: str

    @staticmethod
    def of(folders: list[Path], library: Path) -> "Probe":
        headers = sorted(path.relative_to(each) for each in folders for path in each.rglob("*.h"))
        includes = "".join(f"#include <{each}>\n" for each in headers)
        preprocessed = _must(_gcc(folders, includes, "-E", "-P"))
        exports = (f"{head} {{}}\n" for head, _ in _PROTOTYPE.findall(preprocessed))
        flags = [
            "-g",
            "-w",
            "-fno-eliminate-unused-debug-types",
            "-shared",
            "-nostdlib",
            "-o",
            library,
        ]
        _must(_gcc(folders, includes + "".join(exports), *flags))
        return Probe(library, includes, preprocessed)

    def functions(self) -> list[str]:
        return [name for _, name in _PROTOTYPE.findall(self.preprocessed)]

    def members(self) -> dict[str, list[str]]:
        """Each struct's, as the compiler laid them out."""
        dump = subprocess.check_output(["abidw", "--load-all-types", self.library])
        return {
            struct.get("name"): [each.get("name") for each in struct.iter("var-decl")]
            for struct in ElementTree.fromstring(dump).iter("class-decl")
            if struct.get("name").startswith("e2b_") and struct.get("size-in-bits")
        }

    def constants(self) -> list[str]:
        return re.findall(r"\b(E2B_\w+)(?= *[=,}\n])", self.preprocessed)

    def complaints_about(self, folders: list[Path]) -> str:
        """What the compiler says when a program that uses all of our interface meets other headers.

        The program names each function, member and constant with the type or value that it has
        here, in the words of these headers.
        """
        text = self.preprocessed
        # A prototype would declare what has gone, so the use comes before it.
        lines = [f"void *use_{name} = {name}; {head};" for head, name in _PROTOTYPE.findall(text)]
        lines += re.findall(r"typedef void e2b_\w+\([^;]*;", text)
        for struct, body in re.findall(r"struct (e2b_\w+) \{([^{}]*)\}", text):
            lines += [_member_check(struct, each.strip()) for each in body.split(";")[:-1]]
        for name, number in re.findall(r"\b(E2B_\w+) *= (-?\d+)", text):
            lines.append(f'_Static_assert({name} == {number}, "{name}");')
        source = self.includes + "\n".join(lines)
        run = _gcc(folders, source, "-fsyntax-only", "-fmax-errors=3")
        return run.stderr if run.returncode else ""


def _member_check(struct: str, declaration: str) -> str:
    name = re.search(r"\(\*(\w+)\)|(\w+)(?:\[\d+\])?$", declaration)
    member = name[1] or name[2]
    type_ = declaration[: name.start()] + declaration[name.start() :].replace(member, "", 1)
    same = f"__builtin_types_compatible_p(__typeof__((({struct} *)0)->{member}), {type_})"
    return "" if member == "unused_" else f'_Static_assert({same}, "{struct}.{member}");'
