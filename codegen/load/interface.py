"""The specs as one model, with what the lock adds to them."""

from dataclasses import replace

from codegen import graph, names, paging
from codegen.errors import Place, SpecError
from codegen.load.bindings import Bindings, SpecFile
from codegen.load.openapi import load_openapi
from codegen.load.protobuf import load_protobuf
from codegen.lock.carry import Carrier
from codegen.lock.carry_types import Keeping
from codegen.model import Interface, Operation


def load_interface(
    bindings: Bindings, specs: list[SpecFile], locked: list[Operation], keeping: Keeping
) -> Interface:
    loaded = _by_id([each for spec in specs for each in _load_file(spec, bindings)])
    carrier = Carrier(loaded, locked, bindings, keeping)
    operations = _by_id(carrier.operations())
    _check_stems(operations)
    misfits = [each for each in operations if each.traits.paging and not paging.fits(each)]
    return Interface(
        operations=[_paged_if_possible(each) for each in operations],
        unlisted=[
            *(_guess_note(each) for each in operations if each.traits.is_guessed),
            *(f"{each} counts as secret, by its name" for each in bindings.guessed_secrets()),
            *(f"{each} stays secret, as the lock has it" for each in carrier.inherited_secrets()),
        ],
        warnings=[
            *(f"{each.place}: matches nothing" for each in bindings.unused_entries()),
            *(f"{each.place}: it lacks what bindings.yml pages it by" for each in misfits),
        ],
    )


def _load_file(spec: SpecFile, bindings: Bindings) -> list[Operation]:
    try:
        return (load_protobuf if spec.path.suffix == ".proto" else load_openapi)(spec, bindings)
    except RecursionError:
        raise SpecError(Place(str(spec.path)), "it is nested too deeply, or endlessly") from None


def _by_id(operations: list[Operation]) -> list[Operation]:
    """So that moving things about in a spec changes no output."""
    return sorted(operations, key=lambda operation: operation.traits.id)


def _check_stems(operations: list[Operation]) -> None:
    scope = names.Scope("C name")
    for named in graph.named_types(operations):
        scope.claim(f"e2b_{named.stem}", named.place)


def _paged_if_possible(operation: Operation) -> Operation:
    if paging.fits(operation):
        return operation
    return replace(operation, traits=replace(operation.traits, paging=None))


def _guess_note(operation: Operation) -> str:
    traits, route = operation.traits, f"{operation.host.name} {operation.route}"
    return f"{route} is named {traits.id} and counts as {traits.risk.value}"
