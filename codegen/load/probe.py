"""Fails, with the reason as its last line, unless protoc and Python's protobuf will do."""

import sys
import tempfile
from pathlib import Path

from codegen.errors import SpecError
from codegen.load.bindings import SpecFile
from codegen.load.protoc import compile_protos
from codegen.model import Host, HostKind

_SAMPLE = """syntax = "proto3";
import "google/protobuf/timestamp.proto";
message Probe { optional google.protobuf.Timestamp time = 1; }
"""


def main() -> str | None:
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "probe.proto")
        path.write_text(_SAMPLE, encoding="utf-8")
        try:
            (file,) = compile_protos([SpecFile(path.name, path, "", Host("", HostKind.SANDBOX))])
        except SpecError as error:
            return f"protoc 3.12 or later is needed: {str(error).partition(': ')[2]}"
    is_known = hasattr(file.message_type[0].field[0], "proto3_optional")
    return None if is_known else "Python's protobuf 3.12 or later is needed"


if __name__ == "__main__":
    sys.exit(main())
