"""A whole spec folder as one model."""

from dataclasses import replace
from pathlib import Path

from codegen import paging
from codegen.errors import Place, SpecError
from codegen.load.bindings import Bindings, SpecFile
from codegen.load.openapi import load_openapi
from codegen.load.protobuf import load_protobuf
from codegen.model import Interface, Operation


def load_interface(directory: Path) -> Interface:
    bindings = Bindings(directory)
    operations = [each for spec in bindings.spec_files() for each in _load_file(spec, bindings)]
    # By id, so that moving things about in a spec changes no output.
    operations.sort(key=lambda operation: operation.traits.id)
    misfits = [each for each in operations if each.traits.paging and not paging.fits(each)]
    warnings = [f"{each.place}: it lacks what bindings.yml pages it by" for each in misfits]
    return Interface(
        [_paged_if_possible(each) for each in operations], bindings.warnings() + warnings
    )


def _paged_if_possible(operation: Operation) -> Operation:
    if paging.fits(operation):
        return operation
    return replace(operation, traits=replace(operation.traits, paging=None))


def _load_file(spec: SpecFile, bindings: Bindings) -> list[Operation]:
    try:
        return (load_protobuf if spec.path.suffix == ".proto" else load_openapi)(spec, bindings)
    except RecursionError:
        raise SpecError(Place(str(spec.path)), "it is nested too deeply, or endlessly") from None
