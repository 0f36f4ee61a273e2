"""The reference manual: the SDK by header, the bindings by group, their types, and the tools."""

import json
from dataclasses import dataclass

from codegen import names
from codegen.printing import Job, print_files
from codegen.prose import sentences
from codegen.render import Product
from codegen.sdk_reference import Names, read_page
from codegen.task_tools import TaskTools
from codegen.tools import Schema, risk_of, walk_arguments


@dataclass(frozen=True)
class _Member:
    path: str
    type: str
    doc: str


@dataclass(frozen=True)
class _Tool:
    name: str
    title: str
    risk: str
    doc: str
    arguments: list[_Member]
    result: list[_Member]


def render_reference(product: Product, handwritten: dict[str, str]) -> dict[str, str]:
    """Each page's text, by its path within the reference folder."""
    pages = [read_page(*each) for each in sorted(handwritten.items())]
    links = {"names": Names(pages, _generated_places(product))}
    modules = [each for each in product.modules if each.structs or each.enumerations]
    toolsets = {
        name: [_tool(each, product.tasks) for each in tools]
        for name, tools in product.toolsets.items()
    }
    contents = {"pages": pages, "groups": product.groups, "modules": modules}
    jobs: dict[str, Job] = {
        "README.md": ("reference/index.md", contents),
        "tools.md": ("reference/tools.md", {"toolsets": toolsets}),
    }
    for page in pages:
        jobs[page.path] = ("reference/header.md", {"page": page, **links})
    for name, members in product.groups.items():
        jobs[f"c/{name}.md"] = ("reference/group.md", {"group": name, "members": members, **links})
    for module in modules:
        jobs[f"types/{module.namespace}.md"] = ("reference/types.md", {"module": module, **links})
    for name, tools in toolsets.items():
        values = {"toolset": name, "tools": tools}
        jobs[f"tools/{names.snake(name)}.md"] = ("reference/toolset.md", values)
    return print_files(jobs)


def _generated_places(product: Product) -> dict[str, str]:
    places = {}
    for module in product.modules:
        for name in [each.name for each in module.structs] + [e.name for e in module.enumerations]:
            places[name] = f"../types/{module.namespace}.md#{name}"
    for group, functions in product.groups.items():
        for function in functions:
            for name in (function.name, *(each.name for each in function.structs)):
                places[name] = f"../c/{group}.md#{function.name}"
    return places


def _tool(definition: Schema, tasks: TaskTools) -> _Tool:
    name = definition["name"]
    result = next((each.result_schema for each in tasks.tools if each.name == name), None)
    return _Tool(
        name,
        definition.get("title", name),
        tasks.risks.get(name, risk_of(definition)).value,
        definition["description"],
        _members(definition["inputSchema"], "Required"),
        _members(result or {}, "Always there"),
    )


def _members(schema: Schema, if_required: str) -> list[_Member]:
    return [
        _Member(
            path,
            _type(inner),
            sentences(if_required if required else "", inner.get("description", "")),
        )
        for path, inner, required in walk_arguments(schema)
        if not path.endswith("[]")
    ]


def _type(schema: Schema) -> str:
    if "items" in schema:
        return f"array of {_type(schema['items'])}"
    return ", ".join(json.dumps(each) for each in schema.get("enum", ())) or str(schema["type"])
