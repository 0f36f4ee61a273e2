"""The schemas of spec/tools.yml: OpenAPI's, with `flatten` and `replyOf`."""

from collections.abc import Callable
from dataclasses import replace

from codegen import names
from codegen.load.bindings import Bindings
from codegen.load.document import Node
from codegen.load.openapi_schemas import Schemas
from codegen.model import Collection, ObjectType, Operation, Scalar, Value


class ToolSchemas(Schemas):
    def __init__(
        self, namespace: str, bindings: Bindings, find: Callable[[list[Node]], list[Operation]]
    ) -> None:
        super().__init__(namespace, bindings)
        self._find = find

    def value(self, node: Node, stem: str) -> Value:
        if node.is_mapping and "replyOf" in node:
            node.allow_only("replyOf")
            return self._reply_of(node["replyOf"])
        value = super().value(node, stem)
        if not (node.is_mapping and node["flatten"].flag()):
            return value
        if not isinstance(value.type, ObjectType):
            raise node["flatten"].error("only an object with properties can be flattened")
        return replace(value, flattened=True)

    def _stem_of(self, node: Node) -> str:
        return names.stem(self._namespace, node.path.removeprefix("shared."))

    def _reply_of(self, id_: Node) -> Value:
        for operation in self._find([id_]):
            type_ = operation.receives.value.type if operation.receives.value else None
            type_ = type_.item.type if isinstance(type_, Collection) else type_
            if not isinstance(type_, ObjectType):
                raise id_.error("its reply is neither an object nor a list of them")
            return Value(type_, flattened=True)
        return Value(Scalar.JSON_OBJECT)
