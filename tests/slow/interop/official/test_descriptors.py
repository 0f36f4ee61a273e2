"""Our .proto files define what the descriptors inside the `e2b` package do."""

import base64
import re
from pathlib import Path

import pytest
from google.protobuf import descriptor_pb2, json_format

from e2b_mock.spec.protos import compile_proto

HERE = Path(__file__).parent


def essence(value: object) -> object:
    """Drops what the package's generator strips or adds, and the order of declarations."""
    if isinstance(value, list):
        return {item["name"]: essence(item) for item in value}
    if not isinstance(value, dict):
        return value
    ignored = ("jsonName", "dependency", "options") if "package" in value else ("jsonName",)
    return {name: essence(member) for name, member in value.items() if name not in ignored}


@pytest.mark.parametrize("name", ["process/process.proto", "filesystem/filesystem.proto"])
def test_the_descriptors_match(name: str) -> None:
    bundle = (HERE / "node_modules/e2b/dist/index.mjs").read_text()
    official = [
        descriptor_pb2.FileDescriptorProto.FromString(base64.b64decode(text + "=="))
        for text in re.findall(r'fileDesc\("([A-Za-z0-9+/=]+)"', bundle)
    ]
    [theirs] = [file for file in official if file.name == name]
    ours = compile_proto(HERE.parents[3] / "spec/envd", name).file[-1]
    assert theirs.service
    assert essence(json_format.MessageToDict(ours)) == essence(json_format.MessageToDict(theirs))
