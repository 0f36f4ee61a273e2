"""Running protoc."""

# Debian has no type stubs for protobuf.
# mypy: disable-error-code="import"

import re
import subprocess
import tempfile
from pathlib import Path

from google.protobuf import descriptor_pb2 as pb

from codegen.errors import Place, SpecError
from codegen.load.bindings import SpecFile

# Versions 3.12 to 3.14 need the second for `optional`, and later ones ignore it.
_COMMAND = ("protoc", "--experimental_allow_proto3_optional", "--include_source_info")


def compile_protos(specs: list[SpecFile]) -> list[pb.FileDescriptorProto]:
    """They are first laid out as in spec/, since some may come from elsewhere and import others."""
    with tempfile.TemporaryDirectory() as scratch:
        for spec in specs:
            if not spec.path.is_file():
                raise SpecError(Place(str(spec.path)), "cannot be read: there is no such file")
            copy = Path(scratch, "spec", spec.name)
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(spec.path.read_bytes())
        return [_compile(Path(scratch), spec, specs) for spec in specs]


def _compile(scratch: Path, spec: SpecFile, specs: list[SpecFile]) -> pb.FileDescriptorProto:
    """An import may begin at its host's folder, at spec/, or beside the file."""
    folders = [Path(spec.top_folder), Path(), Path(spec.name).parent]
    output = scratch / "descriptors"
    command = [*_COMMAND, *(f"-Ispec/{each}" for each in folders), f"-o{output}"]
    try:
        run = subprocess.run(
            [*command, f"spec/{spec.name}"], cwd=scratch, capture_output=True, check=False
        )
    except OSError as error:
        raise SpecError(Place(str(spec.path)), f"cannot run protoc: {error.strerror}") from None
    if run.returncode == 0:
        return pb.FileDescriptorSet.FromString(output.read_bytes()).file[0]
    said = run.stderr.decode(errors="replace")
    if found := re.search(r"^(\S+?):(\d+):\d+: (?!warning)(.*)", said, re.MULTILINE):
        meant = [each / found[1] for each in folders]
        culprit = next((each for each in specs if Path(each.name) in meant), spec)
        raise SpecError(Place(str(culprit.path), int(found[2])), found[3])
    raise SpecError(Place(str(spec.path)), said.strip().partition("\n")[0])
