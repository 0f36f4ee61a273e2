"""The model as files. What is printed has been decided already; templates only lay it out."""

import json
from itertools import groupby
from pathlib import Path

import jinja2

from codegen import names
from codegen.c import text
from codegen.c.descriptors import Descriptors
from codegen.c.operations import Function, FunctionBuilder
from codegen.c.routes import Routes
from codegen.c.types import COMMON, Types
from codegen.model import Interface
from codegen.tools import make_tools

BANNER = "/* Generated from spec/ by codegen/. Do not edit: run ./dev regen. */"


def render(interface: Interface) -> dict[str, str]:
    """Each file's text, by its path within the output folder."""
    types = Types()
    descriptors, routes = Descriptors(types), Routes(interface.operations)
    functions = [
        FunctionBuilder(each, types, descriptors, routes).build() for each in interface.operations
    ]
    groups = {names.snake(group): list(members) for group, members in groupby(functions, _group)}
    modules = types.modules()
    hosts = sorted({each.host for each in interface.operations}, key=lambda host: host.name)
    shared = {"modules": modules, "groups": groups, "hosts": hosts, "functions": functions}
    jobs: dict[str, tuple[str, dict[str, object]]] = {
        "include/e2b/bindings.h": ("bindings.h", {}),
        "src/tables.h": ("tables.h", {}),
        "src/hosts.c": ("hosts.c", {}),
        "tools/tools.c": ("tools.c", {"tools": make_tools(interface.operations)}),
    }
    for module in modules:
        jobs[f"include/e2b/types/{module.namespace}.h"] = ("types.h", {"module": module})
        jobs[f"src/types/{module.namespace}.c"] = ("types.c", {"module": module})
    for name, members in groups.items():
        namespaces = sorted({COMMON}.union(*(each.namespaces for each in members)))
        group: dict[str, object] = {"group": name, "members": members, "namespaces": namespaces}
        jobs[f"include/e2b/operations/{name}.h"] = ("operations.h", group)
        jobs[f"src/operations/{name}.c"] = ("operations.c", group)
    templates = _environment()
    return {
        path: f"{BANNER}\n" + templates.get_template(f"{template}.j2").render(shared | values)
        for path, (template, values) in jobs.items()
    }


def _group(function: Function) -> str:
    return function.operation.group


def _compact_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters.update(
        comment=text.comment,
        literal=text.literal,
        long_literal=text.long_literal,
        pointer_to_const=text.pointer_to_const,
        json=_compact_json,
        snake=names.snake,
    )
    environment.globals.update(fill=text.fill, common=COMMON)
    return environment
