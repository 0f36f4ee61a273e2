"""Reads the operations of envd's protobuf services."""

# Debian has no type stubs for protobuf.
# mypy: disable-error-code="import"

import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from google.protobuf import descriptor_pb2, descriptor_pool, message_factory

from ..errors import StartupError
from .operation import Operation, Rpc


def compile_proto(folder: Path, name: Path | str) -> descriptor_pb2.FileDescriptorSet:
    """Its imports, and then the file itself. Two files may import a third by different names, so
    each is compiled alone."""
    argv = ["protoc", "--experimental_allow_proto3_optional", "--include_imports"]
    argv += ["-I.", "-I..", f"-I{Path(name).parent}", "--descriptor_set_out=/dev/stdout", str(name)]
    done = subprocess.run(argv, cwd=folder, capture_output=True, check=False)
    if done.returncode:
        raise StartupError(f"protoc cannot compile {folder}: {done.stderr.decode().strip()}")
    return descriptor_pb2.FileDescriptorSet.FromString(done.stdout)


def read_operations(folder: Path, host: str) -> Iterator[Operation]:
    for source in sorted(folder.rglob("*.proto")):
        files = compile_proto(folder, source.relative_to(folder)).file
        classes, file = _message_classes(files), files[-1]
        for service in file.service:
            for method in service.method:
                rpc = Rpc(
                    request=classes(method.input_type),
                    response=classes(method.output_type),
                    client_streams=method.client_streaming,
                    server_streams=method.server_streaming,
                )
                path = f"/{file.package}.{service.name}/{method.name}"
                yield Operation(host=host, method="POST", path=path, rpc=rpc)


def _message_classes(files: Any) -> Any:
    """Returns a function from a message's full name to its class."""
    pools: Any = descriptor_pool
    factories: Any = message_factory
    pool = pools.DescriptorPool()
    for file in files:
        pool.AddSerializedFile(file.SerializeToString())
    # The way to make a class changed in protobuf 4.22.
    make = getattr(factories, "GetMessageClass", None)
    make = make or factories.MessageFactory(pool).GetPrototype
    return lambda name: make(pool.FindMessageTypeByName(name.lstrip(".")))
