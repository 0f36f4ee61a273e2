"""Each tool with its arguments, read back from its definition."""

from collections.abc import Iterable, Iterator

from codegen.lock.contents import Argument, LockedTool
from codegen.tools import Schema, risk_of, walk_arguments


def read_tools(definitions: Iterable[Schema]) -> dict[str, LockedTool]:
    ordered = sorted(definitions, key=lambda each: str(each["name"]))
    return {each["name"]: _tool(each) for each in ordered}


def _tool(definition: Schema) -> LockedTool:
    # MCP has no mark for it, so the description says it first.
    deprecated = definition["description"].startswith("Deprecated")
    return LockedTool(risk_of(definition), dict(_arguments(definition)), deprecated)


def _arguments(definition: Schema) -> Iterator[tuple[str, Argument]]:
    for path, schema, required in walk_arguments(definition["inputSchema"]):
        yield path, Argument(schema["type"], required, tuple(schema.get("enum", ())))
