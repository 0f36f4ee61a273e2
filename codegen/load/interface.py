"""The specs as one model, with what the lock adds to them."""

from dataclasses import replace

from codegen import graph, names, paging
from codegen.errors import Place, SpecError
from codegen.load.bindings import Bindings, SpecFile
from codegen.load.checkout import Sources
from codegen.load.openapi import load_openapi
from codegen.load.protobuf import load_protobuf
from codegen.lock.carry import Carrier
from codegen.lock.carry_types import Keeping
from codegen.model import Header, Interface, Loaded, Operation


def load_interface(
    bindings: Bindings, sources: Sources, locked: list[Operation], keeping: Keeping
) -> Interface:
    files = {spec: _load_openapi(spec, bindings) for spec in sources.specs if not spec.is_proto}
    parts = [*files.values(), load_protobuf([s for s in sources.specs if s.is_proto], bindings)]
    loaded = _by_id([each for part in parts for each in part.operations])
    carrier = Carrier(loaded, locked, bindings, keeping)
    headers = _own_headers(files)
    operations = [
        replace(each, host=replace(each.host, own_header=headers.get(each.host.name)))
        for each in _by_id(carrier.operations())
    ]
    _check_stems(operations)
    misfits = [each for each in operations if each.traits.paging and not paging.fits(each)]
    return Interface(
        operations=[_paged_if_possible(each) for each in operations],
        unlisted=[
            *(_guess_note(each) for each in operations if each.traits.is_guessed),
            *bindings.guesses(),
            *(f"{each} stays secret, as the lock has it" for each in carrier.inherited_secrets()),
        ],
        warnings=[
            *(f"{each.place}: matches nothing" for each in bindings.unused_entries()),
            *(f"{each.place}: it lacks what bindings.yml pages it by" for each in misfits),
        ],
        left_out=sources.left_out + [each for part in parts for each in part.left_out],
        descriptions=carrier.descriptions.notes(),
    )


def _load_openapi(spec: SpecFile, bindings: Bindings) -> Loaded:
    try:
        return load_openapi(spec, bindings)
    except RecursionError:
        raise SpecError(Place(str(spec.path)), "it is nested too deeply, or endlessly") from None


def _own_headers(files: dict[SpecFile, Loaded]) -> dict[str, Header]:
    """A header that one file renames is renamed for all of its host, whose RPCs cannot say so."""
    headers: dict[str, Header] = {}
    for spec, loaded in files.items():
        header = loaded.own_header
        if header and not headers.setdefault(spec.host.name, header).is_like(header):
            problem = f"another file of {spec.host.name} wants its credential in another header"
            raise SpecError(Place(str(spec.path)), problem)
    return headers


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
