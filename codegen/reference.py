"""The reference manual: the C API by group, its types, and the tools with their risks."""

import json
import re
from dataclasses import dataclass

from codegen import markdown, names
from codegen.model import Risk
from codegen.printing import Job, print_files
from codegen.prose import sentences
from codegen.render import Product
from codegen.tools import Schema, risk_of, walk_arguments


@dataclass(frozen=True)
class _Argument:
    path: str
    type: str
    doc: str


@dataclass(frozen=True)
class _Tool:
    name: str
    title: str
    risk: str
    doc: str
    arguments: list[_Argument]


class _Links:
    def __init__(self, product: Product) -> None:
        self._pages = {
            each: f"../types/{module.namespace}.md#{each}"
            for module in product.modules
            for each in (*(s.name for s in module.structs), *(e.name for e in module.enumerations))
        }

    def declaration(self, declaration: str) -> str:
        """As code, and as a link if it names a generated type."""
        pages = (self._pages.get(word) for word in re.findall(r"\w+", declaration))
        page, shown = next(filter(None, pages), None), markdown.code(declaration)
        return f"[{shown}]({page})" if page else shown


def render_reference(product: Product) -> dict[str, str]:
    """Each page's text, by its path within the reference folder."""
    links = {"linked": _Links(product).declaration}
    modules = [each for each in product.modules if each.structs or each.enumerations]
    toolsets = {
        name: [_tool(each, product.tasks.risks) for each in tools]
        for name, tools in product.toolsets.items()
    }
    jobs: dict[str, Job] = {
        "README.md": ("reference/index.md", {"groups": product.groups, "modules": modules}),
        "tools.md": ("reference/tools.md", {"toolsets": toolsets}),
    }
    for name, members in product.groups.items():
        jobs[f"c/{name}.md"] = ("reference/group.md", {"group": name, "members": members, **links})
    for module in modules:
        jobs[f"types/{module.namespace}.md"] = ("reference/types.md", {"module": module, **links})
    for name, tools in toolsets.items():
        values = {"toolset": name, "tools": tools}
        jobs[f"tools/{names.snake(name)}.md"] = ("reference/toolset.md", values)
    return print_files(jobs)


def _tool(definition: Schema, risks: dict[str, Risk]) -> _Tool:
    found = walk_arguments(definition["inputSchema"])
    arguments = [_argument(*each) for each in found if not each[0].endswith("[]")]
    name = definition["name"]
    risk = risks.get(name, risk_of(definition)).value
    return _Tool(name, definition.get("title", name), risk, definition["description"], arguments)


def _argument(path: str, schema: Schema, required: bool) -> _Argument:
    doc = sentences("Required" if required else "", schema.get("description", ""))
    return _Argument(path, _type(schema), doc)


def _type(schema: Schema) -> str:
    if "items" in schema:
        return f"array of {_type(schema['items'])}"
    return ", ".join(json.dumps(each) for each in schema.get("enum", ())) or str(schema["type"])
