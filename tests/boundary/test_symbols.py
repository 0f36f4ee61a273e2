"""What the library's object files define and use."""

import collections
import graphlib
import re
import subprocess

from compatibility.library import declared, exported
from support.compiled import compiled_in
from support.programs import BUILD, ROOT


def symbols(kind, *paths):
    """Each file with each of its global ones, less those that a sanitizer or gcov adds."""
    command = [
        "nm",
        "--extern-only",
        f"--{kind}-only",
        "--portability",
        "--print-file-name",
        *paths,
    ]
    pairs = re.findall(r"^(.+): (\S+)", subprocess.check_output(command, text=True), re.MULTILINE)
    return [(path, name) for path, name in pairs if not name.startswith("__")]


def circle_among(objects):
    """One circle, or none."""
    owners = {name: path for path, name in symbols("defined", *objects)}
    uses = collections.defaultdict(set)
    for path, name in symbols("undefined", *objects):
        if name in owners:
            uses[path].add(owners[name])
    try:
        graphlib.TopologicalSorter(uses).prepare()
    except graphlib.CycleError as error:
        return error.args[1][::-1]
    return []


def test_each_global_symbol_is_public_or_looks_private():
    defined = [name for _, name in symbols("defined", BUILD / "lib" / "libe2b.a")]
    exports = {subject.split()[1] for subject in exported(BUILD / "lib" / "libe2b.so")}
    public = {
        each.split()[1] for each in declared(ROOT) if each.startswith(("function", "variable"))
    }
    assert {name for name in defined if not name.startswith("e2b__")} == exports == public


def test_the_library_asks_the_locale_about_no_letter():
    """base/ascii.h stands in for these."""
    used = subprocess.check_output(
        ["nm", "--undefined-only", BUILD / "lib" / "libe2b.a"], text=True
    )
    assert re.findall(r"\b(?:strn?casecmp|strcasestr|to(?:low|upp)er|__ctype_\w+)\b", used) == []


def test_the_librarys_files_make_no_circle():
    units = [unit for part in ("runtime", "bindings", "sdk") for unit in compiled_in(f"e2b_{part}")]
    circle = circle_among([unit.object for unit in units])
    assert not circle, " uses ".join(path.split(".dir/")[-1] for path in circle)


def test_a_circle_would_be_found(tmp_path):
    objects = {name: str(tmp_path / f"{name}.o") for name in "abc"}
    for name, used in ("ab", "bc", "ca"):
        source = f"void {used}(void); void {name}(void) {{ {used}(); }}"
        command = ["cc", "-c", "-o", objects[name], "-x", "c", "-"]
        subprocess.run(command, input=source, text=True, check=True)
    assert set(circle_among(objects.values())) == set(objects.values())
    assert circle_among([objects["a"], objects["b"]]) == []
