"""The task tools of spec/tools.yml, and the aliases of bindings.yml.

Their handlers are written in C. What is generated is each one's definition, and a struct for its
arguments with the table that reads and checks them.
"""

from dataclasses import dataclass, field
from pathlib import Path

from codegen.c.declarations import Module
from codegen.c.fields import Layout
from codegen.c.types import Types
from codegen.load.bindings import Bindings
from codegen.load.document import Document, Node
from codegen.load.openapi_schemas import Schemas
from codegen.model import ObjectType, Operation, Risk
from codegen.prose import describe_operation, sentences
from codegen.tools import Schema, flattened_body, object_schema

VERSION = 1
AGENT_TOOLSET = "agent"

_NAMESPACE = "tool"
_HINTS = ("readOnly", "destructive", "idempotent", "openWorld")


@dataclass(frozen=True)
class TaskTool:
    name: str
    risk: Risk
    arguments_table: str
    operations: list[str]
    definition: Schema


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
    arguments: Module = field(default_factory=lambda: Module(_NAMESPACE))
    warnings: list[str] = field(default_factory=list)

    @property
    def toolsets(self) -> dict[str, list[Schema]]:
        toolsets = {AGENT_TOOLSET: [each.definition for each in self.tools]} if self.tools else {}
        for alias in self.aliases:
            toolsets.setdefault(alias.toolset, []).append(alias.definition)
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
    if root["version"].count() != VERSION:
        raise root["version"].error(f"this generator reads version {VERSION}")
    loader = _Loader(bindings, operations)
    tools = [loader.tool(name, node) for name, node in root["tools"].items()]
    aliases = [
        _alias(name, node, operation)
        for name, node in bindings.aliases().items()
        for operation in loader.find([node["operation"]])
    ]
    also_listed = [each.traits.id for each in loader.find(list(root["alsoListed"]))]
    return TaskTools(tools, aliases, also_listed, loader.arguments(), loader.warnings)


class _Loader:
    def __init__(self, bindings: Bindings, operations: list[Operation]) -> None:
        self._schemas, self._types = Schemas(_NAMESPACE, bindings), Types()
        self._operations = {each.traits.id: each for each in operations if each.has_tool}
        self.warnings: list[str] = []

    def find(self, ids: list[Node]) -> list[Operation]:
        """An older spec may lack some, and its bindings must still be generated."""
        missing = [each for each in ids if each.text() not in self._operations]
        self.warnings += [f"{each.place}: matches nothing" for each in missing]
        return [self._operations[each.text()] for each in ids if each not in missing]

    def tool(self, name: str, node: Node) -> TaskTool:
        node.allow_only("title", "description", "risk", "hints", "operations", "arguments")
        arguments = self._schemas.value(node["arguments"], f"{_NAMESPACE}_{name}").type
        if not isinstance(arguments, ObjectType) or not arguments.fields:
            raise node["arguments"].error("must have properties")
        risk = node["risk"].choice(Risk)
        definition = {
            "name": name,
            "title": node["title"].text(),
            "description": sentences(node["description"].text()),
            "inputSchema": object_schema(arguments.fields),
            "annotations": _annotations(node["hints"], risk is Risk.READ),
        }
        table = self._types.get(arguments, Layout.PARAMS, node.place).schema
        equivalents = [each.traits.id for each in self.find(list(node["operations"]))]
        return TaskTool(name, risk, table, equivalents, definition)

    def arguments(self) -> Module:
        self._types.modules()
        return self._types.module(_NAMESPACE)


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
