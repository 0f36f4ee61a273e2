"""What a maintainer is told of a break, in a copy of the project."""

import re
import subprocess

from slow.regen.copies import Copy


def test_an_accepted_break_names_the_files_that_no_longer_compile(copy: Copy) -> None:
    path = copy.root / "spec/envd/filesystem/filesystem.proto"
    path.write_text(path.read_text().replace("FileType type = ", "FileType kind = "))
    named = set(
        re.findall(r"(?m)^\| `(src/.*\.c)` ", copy.run("./dev", "regen", "--accept-breaks"))
    )
    includes = ["generated/include", "generated/src", "generated/tools", "runtime", "src"]
    includes += ["runtime/include", "src/sdk/include"]
    command = ["cc", "-fsyntax-only", "-D_GNU_SOURCE", *(f"-I{each}" for each in includes)]
    suspects = [
        each for each in copy.root.glob("src/**/*.c") if re.search(r"[.>]type\b", each.read_text())
    ]
    failing = {
        str(each.relative_to(copy.root))
        for each in suspects
        if subprocess.run([*command, each], cwd=copy.root, capture_output=True).returncode
    }
    assert 0 < len(failing) < len(suspects)
    assert named == failing


def test_a_break_stops_the_build_with_the_list(copy: Copy) -> None:
    spec = copy.root / "spec/envd/envd.yaml"
    spec.write_text(spec.read_text().replace("  /envs:", "  /variables:"))
    assert "| `envd.getEnvironmentVariables` | removed |" in copy.run("cmake", "-Bbuild", status=1)
