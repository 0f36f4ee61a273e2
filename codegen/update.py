"""One run of the generator, worked out in full before anything is written."""

from dataclasses import dataclass, replace
from pathlib import Path

from codegen.c.syntax import read_handwritten
from codegen.changes.change import Change
from codegen.changes.compare import compare
from codegen.changes.users import find_users
from codegen.cpp.layer import render_cpp
from codegen.kept_routes import kept_routes
from codegen.load.bindings import Bindings, SpecFile
from codegen.load.checkout import find_specs
from codegen.load.interface import load_interface
from codegen.lock.c_names import read_c_names
from codegen.lock.carry_types import Keeping
from codegen.lock.contents import Lock
from codegen.lock.read import read_lock
from codegen.lock.tool_arguments import read_tools
from codegen.lock.write import write_lock
from codegen.model import Interface
from codegen.output import Files, folder_of
from codegen.printing import print_files
from codegen.reference import render_reference
from codegen.render import Product, design, render
from codegen.soname import Soname, unlocked_version, with_soname
from codegen.task_tools import load_task_tools

_LOCK = Path("spec", "api.lock")


@dataclass(frozen=True)
class Update:
    specs: list[SpecFile]
    interface: Interface
    product: Product
    own_headers: dict[str, str]
    code: dict[str, str]
    lock: Lock
    changes: list[Change]
    soname: Soname
    # The handwritten files that it breaks, with the names that each uses.
    users: dict[str, list[str]]

    def tree(self, root: Path) -> Files:
        """All that a project holds after it. A build does not ask, and so prints no reference."""
        reference = render_reference(self.product, self.own_headers)
        return {
            **{root / "spec" / spec.name: spec.path.read_bytes() for spec in self.specs},
            **kept_routes(root / "spec", self.specs, self.interface.operations),
            **folder_of(root / "generated", self.code),
            **folder_of(root / "docs" / "reference", reference),
            root / _LOCK: write_lock(self.lock).encode(),
        }


def prepare(root: Path, checkout: Path | None, keeping: Keeping, writes_lock: bool) -> Update:
    locked = read_lock(root / _LOCK)
    own_headers = read_handwritten(root)
    handwritten = read_c_names(own_headers.values()) or locked.handwritten
    bindings = Bindings(root / "spec", locked.operations)
    sources = find_specs(bindings, root / "spec", checkout)
    interface = load_interface(bindings, sources, locked.operations, keeping)
    tasks = load_task_tools(root / "spec" / "tools.yml", bindings, interface.operations)
    interface = replace(interface, warnings=interface.warnings + tasks.warnings)
    product = design(interface, tasks, locked, handwritten)
    code = render(product)
    headers = {
        path.removeprefix("include/"): text
        for path, text in code.items()
        if path.startswith("include/")
    }
    if own_headers:
        code |= render_cpp(own_headers, headers)
    lock = Lock(
        interface.operations,
        read_c_names(headers.values()),
        read_tools(each for toolset in product.toolsets.values() for each in toolset),
        handwritten,
    )
    changes = compare(lock, locked, interface.left_out)
    lock = with_soname(lock, locked, changes)
    version = str(lock.soname) if writes_lock else unlocked_version(lock, locked)
    code |= print_files({"soname.cmake": ("soname.cmake", {"version": version})})
    soname = Soname(str(locked.soname or version), version)
    users = find_users(root, changes)
    return Update(
        sources.specs, interface, product, own_headers, code, lock, changes, soname, users
    )
