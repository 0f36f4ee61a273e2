"""The model as C. What is printed has been decided already; templates only lay it out."""

from dataclasses import dataclass

from codegen import names
from codegen.c.declarations import Module
from codegen.c.descriptors import Descriptors
from codegen.c.operations import Function, FunctionBuilder
from codegen.c.routes import Routes
from codegen.c.types import COMMON, Types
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


def design(interface: Interface, tasks: TaskTools) -> Product:
    types = Types()
    descriptors, routes = Descriptors(types), Routes(interface.operations)
    groups: dict[str, list[Function]] = {}
    for operation in interface.operations:
        function = FunctionBuilder(operation, types, descriptors, routes).build()
        groups.setdefault(names.snake(operation.group), []).append(function)
    return Product(types.modules(), groups, make_tools(interface.operations), tasks)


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
