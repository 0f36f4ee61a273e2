"""The model as C. What is printed has been decided already; templates only lay it out."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from codegen import names
from codegen.c.declarations import Module, Struct
from codegen.c.descriptors import Descriptors
from codegen.c.operations import Function, FunctionBuilder
from codegen.c.routes import Routes
from codegen.c.types import COMMON, Types
from codegen.c.wording import Wording
from codegen.errors import Place
from codegen.lock.c_names import members_by_struct
from codegen.lock.contents import Lock
from codegen.model import Interface
from codegen.printing import Job, print_files
from codegen.task_tools import TaskTools
from codegen.tools import Schema, Tool, make_tools


@dataclass(frozen=True)
class Product:
    """All that is generated, before it is printed."""

    modules: list[Module]
    groups: dict[str, list[Function]]
    tools: list[Tool]
    tasks: TaskTools

    @property
    def toolsets(self) -> dict[str, list[Schema]]:
        """Every tool's definition, by toolset. The lock and the reference know tools by this."""
        toolsets = self.tasks.toolsets
        for tool in self.tools:
            toolsets.setdefault(tool.operation.group, []).append(tool.definition)
        return toolsets


def design(
    interface: Interface, tasks: TaskTools, locked: Lock, handwritten: Iterable[str]
) -> Product:
    types, wording = Types(), Wording(interface.operations)
    for name in handwritten:
        types.scope.claim(name, Place("a handwritten header"))
    descriptors, routes = Descriptors(types), Routes(interface.operations)
    groups: dict[str, list[Function]] = {}
    for operation in interface.operations:
        function = FunctionBuilder(operation, types, descriptors, routes).build()
        function = replace(function, doc=wording.in_c(function.doc))
        groups.setdefault(names.snake(operation.group), []).append(function)
    product = Product(types.modules(), groups, make_tools(interface.operations), tasks)
    for enumeration in (each for module in product.modules for each in module.enumerations):
        enumeration.doc = wording.in_c(enumeration.doc)
    earlier = members_by_struct(locked.c_names)
    for struct, former_names in _structs(product):
        known = (earlier[name] for name in (struct.name, *former_names) if name in earlier)
        struct.earlier = list(next(known, {}))
        struct.doc = wording.in_c(struct.doc)
        struct.members = [replace(each, doc=wording.in_c(each.doc)) for each in struct.members]
    return product


def _structs(product: Product) -> Iterator[tuple[Struct, list[str]]]:
    """Each public struct, with its former names."""
    for module in product.modules:
        for struct in module.structs:
            yield struct, [each.former for each in module.aliases if each.name == struct.name]
    for function in (each for members in product.groups.values() for each in members):
        for struct in function.structs:
            suffix = struct.name.removeprefix(function.name)
            yield struct, [name + suffix for name in function.former_names]


def render(product: Product) -> dict[str, str]:
    """Each file's text, by its path within the output folder."""
    functions = [each for members in product.groups.values() for each in members]
    hosts = sorted({each.operation.host for each in functions}, key=lambda host: host.name)
    shared = {"modules": product.modules, "hosts": hosts, "functions": functions}
    jobs: dict[str, Job] = {
        "include/e2b/bindings.h": ("bindings.h", {"groups": product.groups}),
        "src/tables.h": ("tables.h", shared),
        "src/hosts.c": ("hosts.c", shared),
        "tools/tools.c": ("tools.c", shared | {"tools": product.tools}),
    }
    if product.tasks.tools:
        jobs["tools/task_tools.h"] = ("task_tools.h", {"tasks": product.tasks})
        jobs["tools/task_tools.c"] = ("task_tools.c", {"tasks": product.tasks})
    for module in product.modules:
        jobs[f"include/e2b/types/{module.namespace}.h"] = ("types.h", {"module": module})
        jobs[f"src/types/{module.namespace}.c"] = ("types.c", {"module": module})
    for name, members in product.groups.items():
        namespaces = sorted({COMMON}.union(*(each.namespaces for each in members)))
        group = {"group": name, "members": members, "namespaces": namespaces}
        jobs[f"include/e2b/operations/{name}.h"] = ("operations.h", group)
        jobs[f"src/operations/{name}.c"] = ("operations.c", group)
    return print_files(jobs)
