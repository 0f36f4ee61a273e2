"""New operations, with what the lock promised: names, order, secrets, and what is kept."""

from dataclasses import replace

from codegen.load.bindings import Bindings, Route
from codegen.lock.carry_types import Keeping, TypeCarrier
from codegen.lock.descriptions import Descriptions
from codegen.lock.lineage import Lineage
from codegen.lock.matching import match_operations, match_parameters
from codegen.model import Location, Operation, Parameter, Payload


class Carrier:
    def __init__(
        self, new: list[Operation], old: list[Operation], bindings: Bindings, keeping: Keeping
    ) -> None:
        self._pairs = match_operations(new, old)
        self.descriptions = Descriptions()
        self._types = TypeCarrier(Lineage(self._pairs), bindings, keeping, self.descriptions)
        self._bindings, self._keeping = bindings, keeping

    def operations(self) -> list[Operation]:
        operations = []
        for new, old in self._pairs:
            if new:
                operations.append(self._continue(new, old))
            elif old and self._keeping.keeps(old.kept):
                operations.append(self._revive(old))
        return operations

    def inherited_secrets(self) -> list[str]:
        return sorted(self._types.inherited_secrets)

    def _continue(self, new: Operation, old: Operation | None) -> Operation:
        old = old or replace(new, parameters=(), sends=Payload(), receives=Payload())
        doc = self.descriptions.choose(new.traits.id, new.traits.doc, old.traits.doc)
        return replace(
            new,
            traits=replace(new.traits, doc=doc),
            parameters=self._parameters(new, old),
            sends=self._payload(new.sends, old.sends),
            receives=self._payload(new.receives, old.receives),
        )

    def _revive(self, old: Operation) -> Operation:
        route = Route(old.host, old.method, old.path, old.place)
        binding = self._bindings.operation(route, old.traits.doc)
        self._bindings.note_parameters(binding, [each.name for each in old.parameters])
        hosts = (spec.host for spec in self._bindings.spec_files())
        return replace(
            old,
            traits=binding.traits,
            host=next((each for each in hosts if each.name == old.host.name), old.host),
            parameters=tuple(self._locked_parameter(each) for each in old.parameters),
            sends=self._locked_payload(old.sends),
            receives=self._locked_payload(old.receives),
            deprecated=True,
            kept=True,
        )

    def _parameters(self, new: Operation, old: Operation) -> tuple[Parameter, ...]:
        parameters = []
        for ours, theirs in match_parameters(new, old):
            if ours:
                parameters.append(self._parameter(ours, theirs, new.traits.id))
            elif theirs and self._keeps_parameter(theirs):
                field = self._types.kept_field(theirs.field)
                parameters.append(replace(theirs, field=field, needed_by_tool=False))
        # Those of the path come first, in its order.
        in_path = [each.name for each in new.parameters if each.location is Location.PATH]
        ranks = {(Location.PATH, name): rank for rank, name in enumerate(in_path)}
        parameters.sort(key=lambda each: ranks.get((each.location, each.name), len(ranks)))
        return tuple(parameters)

    def _keeps_parameter(self, old: Parameter) -> bool:
        return old.location is not Location.PATH and self._keeping.keeps(old.field.value.kept)

    def _parameter(self, new: Parameter, old: Parameter | None, owner: str) -> Parameter:
        field = self._types.field(new.field, old.field if old else None, owner)
        if old and "argument" not in field.stated:
            field = replace(field, name=old.field.name)
        return replace(
            new, field=self._types.with_secrecy(field, [old.field] if old else [], owner)
        )

    def _payload(self, new: Payload, old: Payload) -> Payload:
        if new.value:
            return replace(new, value=self._types.value(new.value, old.value))
        if old.value and self._keeping.keeps(old.value.kept):
            return replace(old, value=replace(self._types.locked_value(old.value), kept=True))
        return new

    def _locked_parameter(self, old: Parameter) -> Parameter:
        return replace(
            old, field=replace(old.field, value=self._types.locked_value(old.field.value))
        )

    def _locked_payload(self, old: Payload) -> Payload:
        return replace(old, value=self._types.locked_value(old.value)) if old.value else old
