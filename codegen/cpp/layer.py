"""The two generated C++ headers: the SDK's, and that of the bindings, which few programs need."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from codegen.cpp import naming
from codegen.cpp.functions import Wrapper, creates_sandboxes, wrap
from codegen.cpp.headers import Function, Headers
from codegen.cpp.types import Twin, Types, Unwrappable
from codegen.cpp.uses import closure, find_inputs
from codegen.printing import print_files

_SANDBOX = "e2b_sandbox"
_WORD = re.compile(r"\w+")
_INDIRECT = re.compile(r"(Box|List|Map|Callback|std::vector|std::map)<")


@dataclass
class Class:
    """A handle's class, or a group of its methods."""

    name: str
    handle: str
    # For a group, the method that gives it.
    accessor: str = ""
    methods: list[Wrapper] = field(default_factory=list)
    groups: list["Class"] = field(default_factory=list)


@dataclass
class Part:
    """One header."""

    includes: list[str]
    # Those that hold a handle have to follow the classes.
    twins: list[Twin] = field(default_factory=list)
    late_twins: list[Twin] = field(default_factory=list)
    aliases: dict[str, str] = field(default_factory=dict)
    classes: list[Class] = field(default_factory=list)
    functions: list[Wrapper] = field(default_factory=list)
    left_out: dict[str, str] = field(default_factory=dict)


def render_cpp(handwritten: dict[str, str], generated: dict[str, str]) -> dict[str, str]:
    """Takes the C headers by the names that they are included under."""
    headers = Headers()
    for path, text in (handwritten | generated).items():
        headers.read(path, text)
    designer = _Designer(headers, set(handwritten))
    sdk, bindings = designer.sdk(), designer.bindings()
    shared = {"json": designer.with_json}
    return print_files(
        {
            "include/e2b/e2b.hpp": ("cpp/e2b.hpp", shared | {"part": sdk}),
            "include/e2b/bindings.hpp": ("cpp/bindings.hpp", shared | {"part": bindings}),
        }
    )


class _Designer:
    def __init__(self, headers: Headers, own_paths: set[str]) -> None:
        self._headers, self._own_paths = headers, own_paths
        self._types = Types(headers, find_inputs(headers, own_paths))
        twins = map(self._types.twin, filter(self._types.has_twin, headers.structs))
        self._twins = {twin.name: twin for twin in twins}
        self._aliases = {
            naming.type_name(name): naming.type_name(self._types.resolved(name))
            for name in headers.typedefs
            if self._types.has_twin(self._types.resolved(name))
        }
        self._printed: set[str] = set()
        # By handle and name. A group and a method cannot share one.
        self._is_group: dict[tuple[str, str], bool] = {}
        functions = {each.name for each in headers.functions}
        self.with_json = {name for name in headers.structs if f"{name}_from_json" in functions}

    def sdk(self) -> Part:
        part = Part(["e2b/bindings.h", *sorted(self._own_paths)])
        classes = {each: Class(naming.type_name(each), each) for each in self._types.handles}
        own = [each for each in self._headers.functions if self._is_own(each.name)]
        wrappers = self._wrap(own, part)
        for wrapper in wrappers:
            if wrapper.receiver:
                self._class_for(wrapper, classes[wrapper.receiver]).methods.append(wrapper)
            else:
                part.functions.append(wrapper)
        part.classes = list(classes.values())
        signatures = " ".join(" ".join([each.returns, *each.parameters]) for each in wrappers)
        self._add_twins(part, self._named_in(f"ClientOptions {signatures}"))
        return part

    def bindings(self) -> Part:
        """What the SDK's part, which is made first, has not needed."""
        part = Part([])
        generated = [each for each in self._headers.functions if not self._is_own(each.name)]
        part.functions = self._wrap([each for each in generated if not self._is_json(each)], part)
        twins = self._twins.values()
        self._add_twins(part, [each.name for each in twins if not self._is_own(each.c_name)])
        return part

    def _is_own(self, c_name: str) -> bool:
        return self._headers.homes[c_name] in self._own_paths

    def _is_json(self, function: Function) -> bool:
        """e2b::to_json and e2b::from_json stand for all of these."""
        return re.sub("_(to|from)_json$", "", function.name) in self.with_json

    def _wrap(self, functions: list[Function], part: Part) -> list[Wrapper]:
        wrappers = []
        for function in functions:
            try:
                wrapper = wrap(function, self._types, not self._is_own(function.name))
                self._admit(wrapper)
            except Unwrappable as reason:
                part.left_out[function.name] = str(reason)
                continue
            wrapper.creates = creates_sandboxes(wrapper, self._holds(wrapper.returns, [_SANDBOX]))
            wrappers.append(wrapper)
        return wrappers

    def _admit(self, wrapper: Wrapper) -> None:
        structs = " ".join(self._named_in(" ".join(wrapper.parameters)))
        if self._is_own(wrapper.c_name) and self._holds(structs, self._types.handles):
            raise Unwrappable("it takes a struct that holds a handle")
        outer = wrapper.group or wrapper.name
        taken = naming.TAKEN_IN_CLASS if wrapper.receiver else naming.TAKEN
        was_group = self._is_group.setdefault((wrapper.receiver, outer), bool(wrapper.group))
        if outer in taken or was_group != bool(wrapper.group):
            raise Unwrappable(f"the name {outer} is taken")

    def _class_for(self, wrapper: Wrapper, owner: Class) -> Class:
        if not wrapper.group:
            return owner
        if wrapper.group not in (each.accessor for each in owner.groups):
            # Without the suffix it could hide a type that its methods name.
            name = naming.type_name(f"{wrapper.group.rstrip('_')}_group")
            owner.groups.append(Class(name, owner.handle, wrapper.group))
        return next(each for each in owner.groups if each.accessor == wrapper.group)

    def _named_in(self, cpp_type: str) -> list[str]:
        words = (self._aliases.get(word, word) for word in _WORD.findall(cpp_type))
        return [word for word in words if word in self._twins]

    def _uses(self, name: str) -> list[str]:
        return self._named_in(" ".join(each.type for each in self._twins[name].members))

    def _contains(self, name: str) -> list[str]:
        direct = (each.type for each in self._twins[name].members if not _INDIRECT.match(each.type))
        return self._named_in(" ".join(direct))

    def _holds(self, cpp_type: str, handles: list[str]) -> bool:
        twins = (self._twins[name] for name in closure(self._named_in(cpp_type), self._uses))
        spelt = " ".join([cpp_type, *(each.type for twin in twins for each in twin.members)])
        return not set(_WORD.findall(spelt)).isdisjoint(map(naming.type_name, handles))

    def _add_twins(self, part: Part, roots: Iterable[str]) -> None:
        for name in closure(closure(roots, self._uses), self._contains):
            if name not in self._printed:
                self._printed.add(name)
                twin = self._twins[name]
                is_late = self._is_own(twin.c_name) and self._holds(name, self._types.handles)
                (part.late_twins if is_late else part.twins).append(twin)
                part.left_out |= twin.left_out
        here = {twin.name for twin in part.twins + part.late_twins}
        part.aliases = {alias: name for alias, name in self._aliases.items() if name in here}
