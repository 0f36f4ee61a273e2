"""The task tools of spec/tools.yml, and the aliases of bindings.yml.

Their handlers are written in C. What is generated is each one's definition, the structs of its
arguments and its result with their tables, and the table that names every handler.
"""

from dataclasses import dataclass, field, replace
from pathlib import Path

from codegen.c.declarations import CType, Module
from codegen.c.fields import Layout
from codegen.c.server_types import SERVER, ServerTypes
from codegen.load.bindings import Bindings
from codegen.load.document import Document, Node
from codegen.load.tool_schemas import ToolSchemas
from codegen.model import Collection, Field, ObjectType, Operation, Risk, Rules, Scalar, Value
from codegen.prose import describe_operation, sentences
from codegen.tools import Schema, flattened_body, object_schema

VERSION = 2
AGENT_TOOLSET = "agent"

_KEYS = ("toolset", "title", "description", "risk", "hints", "operations", "arguments")
_HINTS = ("readOnly", "destructive", "idempotent", "openWorld")


@dataclass(frozen=True)
class TaskTool:
    name: str
    toolset: str
    risk: Risk
    arguments: CType
    operations: list[str]
    definition: Schema
    # Neither is there for a result of free form, or in version 1.
    result: CType | None = None
    result_schema: Schema | None = None


@dataclass(frozen=True)
class ToolAlias:
    name: str
    toolset: str
    operation: Operation
    definition: Schema


@dataclass(frozen=True)
class TaskTools:
    tools: list[TaskTool] = field(default_factory=list)
    aliases: list[ToolAlias] = field(default_factory=list)
    also_listed: list[str] = field(default_factory=list)
    types: Module = field(default_factory=lambda: Module(SERVER))
    warnings: list[str] = field(default_factory=list)

    @property
    def toolsets(self) -> dict[str, list[Schema]]:
        toolsets: dict[str, list[Schema]] = {}
        every: list[TaskTool | ToolAlias] = [*self.tools, *self.aliases]
        for each in every:
            toolsets.setdefault(each.toolset, []).append(each.definition)
        return toolsets

    @property
    def risks(self) -> dict[str, Risk]:
        """What the modes go by, which for these tools is not what their hints say."""
        own = {each.name: each.risk for each in self.tools}
        return own | {each.name: each.operation.traits.risk for each in self.aliases}


def load_task_tools(path: Path, bindings: Bindings, operations: list[Operation]) -> TaskTools:
    if not path.exists():
        return TaskTools()
    root = Document(path).root
    root.allow_only("version", "alsoListed", "shared", "tools")
    version = root["version"].count()
    if not 1 <= version <= VERSION:
        raise root["version"].error(f"this generator reads versions 1 to {VERSION}")
    loader = _Loader(bindings, operations, has_results=version > 1)
    tools = [loader.tool(name, node) for name, node in root["tools"].items()]
    # The server lists a toolset by its first tool, so each has to be in one piece.
    order = [each.toolset for each in tools]
    tools.sort(key=lambda each: order.index(each.toolset))
    aliases = [
        _alias(name, node, operation)
        for name, node in bindings.aliases().items()
        for operation in loader.find([node["operation"]])
    ]
    also_listed = [each.traits.id for each in loader.find(list(root["alsoListed"]))]
    return TaskTools(tools, aliases, also_listed, loader.types(), loader.warnings)


class _Loader:
    def __init__(self, bindings: Bindings, operations: list[Operation], has_results: bool) -> None:
        self._schemas, self._types = ToolSchemas(SERVER, bindings, self.find), ServerTypes()
        self._has_results = has_results
        self._operations = {each.traits.id: each for each in operations if each.has_tool}
        self.warnings: list[str] = []

    def find(self, ids: list[Node]) -> list[Operation]:
        """An older spec may lack some, and its bindings must still be generated."""
        missing = [each for each in ids if each.text() not in self._operations]
        self.warnings += [f"{each.place}: matches nothing" for each in missing]
        return [self._operations[each.text()] for each in ids if each not in missing]

    def tool(self, name: str, node: Node) -> TaskTool:
        node.allow_only(*_KEYS, *["result"] * self._has_results)
        arguments = self._schemas.value(node["arguments"], f"{SERVER}_{name}").type
        if not isinstance(arguments, ObjectType) or not arguments.fields:
            raise node["arguments"].error("must have properties")
        arguments.stem = f"{SERVER}_{name}_arguments"
        risk = node["risk"].choice(Risk)
        definition = {
            "name": name,
            "title": node["title"].text(),
            "description": sentences(node["description"].text()),
            "inputSchema": object_schema(arguments.fields),
            "annotations": _annotations(node["hints"], risk is Risk.READ),
        }
        struct = self._types.get(arguments, Layout.PARAMS, node.place)
        equivalents = [each.traits.id for each in self.find(list(node["operations"]))]
        toolset = node["toolset"].text(AGENT_TOOLSET)
        tool = TaskTool(name, toolset, risk, struct, equivalents, definition)
        return self._with_result(tool, node["result"]) if self._has_results else tool

    def _with_result(self, tool: TaskTool, node: Node) -> TaskTool:
        result = self._schemas.value(node, f"{SERVER}_{tool.name}_result").type
        if result is Scalar.JSON_OBJECT:
            return tool
        if not isinstance(result, ObjectType):
            raise node.error("must be an object")
        struct = self._types.get(result, Layout.PARAMS, node.place)
        return replace(tool, result=struct, result_schema=object_schema(_shown_fields(result, ())))

    def types(self) -> Module:
        self._types.modules()
        return self._types.module(SERVER)


def _shown_fields(type_: ObjectType, outer: tuple[ObjectType, ...]) -> list[Field]:
    """A result's fields as its caller sees them: laid flat, and less secrets."""
    shown: list[Field] = []
    for each in type_.fields:
        value = _shown(each.value, (*outer, type_))
        if value.flattened and isinstance(value.type, ObjectType):
            inner = value.type.fields
            shown += [replace(one, required=one.required and each.required) for one in inner]
        elif not value.holds_secret:
            shown.append(replace(each, value=value))
    return shown


def _shown(value: Value, outer: tuple[ObjectType, ...]) -> Value:
    type_ = value.type
    if isinstance(type_, Collection):
        type_ = replace(type_, item=_shown(type_.item, outer))
    elif isinstance(type_, ObjectType) and type_ not in outer:
        type_ = replace(type_, fields=_shown_fields(type_, outer))
    return replace(value, type=type_, rules=Rules(), default=None)


def _annotations(hints: Node, reads: bool) -> Schema:
    hints.allow_only(*_HINTS)
    read_only = hints["readOnly"].flag(reads)
    usual = {"readOnly": read_only, "idempotent": read_only}
    return {f"{name}Hint": hints[name].flag(usual.get(name, False)) for name in _HINTS}


def _alias(name: str, node: Node, operation: Operation) -> ToolAlias:
    node.allow_only("operation", "toolset", "description", "hints")
    schema = object_schema([each.field for each in operation.inputs if each.in_tool])
    if body := flattened_body(operation):
        schema["properties"]["body"] = object_schema(body.fields) | {"description": "Its options."}
    definition = {
        "name": name,
        "title": operation.traits.title or name,
        "description": sentences(node["description"].text(describe_operation(operation))),
        "inputSchema": schema,
        "annotations": _annotations(node["hints"], operation.traits.risk is Risk.READ),
    }
    return ToolAlias(name, node["toolset"].text(), operation, definition)
