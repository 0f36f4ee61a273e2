"""The C++ function for each C one, by the conventions that docs/contributing.md lists."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from codegen.c.text import declare
from codegen.cpp import naming
from codegen.cpp.headers import Function, Variable
from codegen.cpp.types import (
    CONTEXT,
    TEXT,
    Types,
    Unwrappable,
    is_bytes,
    is_const_pointer,
    pointee,
    runs,
)

CLIENT = "e2b_client"
_ERROR = "e2b_error *"
_ASYNC_ENDING = [CONTEXT, "e2b_call **", _ERROR]
# At the end of a call these can be left out, as can any struct of options.
_DEFAULTED = ("options", "filter", "request")
# A sandbox with a label is there to be found again.
_CREATES = re.compile(r"e2b_(?!\w*_labelled)\w+_(create|fork)(_\w+)?")
_KILLS = re.compile(r"e2b_sandbox_kill\w*_async")

_OTHERWISE = {
    "e2b_call_cancel": "Future::cancel",
    "e2b_call_resume": "Future::resume",
    "e2b_client_free": "Client's destructor",
    "e2b_client_new": "Client's constructor",
    "e2b_fork_get_sandbox": "Fork::sandbox",
    "e2b_command_detach": "Command's destructor",
    "e2b_free": "each destructor",
    "e2b_sandbox_client": "Sandbox::client",
    "e2b_sandbox_kill": "Sandbox::kill",
    "e2b_sandbox_kill_async": "Sandbox::kill_async",
    "e2b_string_map_get": "std::map::find",
}


@dataclass
class Wrapper:
    c_name: str
    name: str
    is_deprecated: bool
    # The handle whose method it is, and its group there.
    receiver: str = ""
    group: str = ""
    returns: str = "void"
    parameters: list[str] = field(default_factory=list)
    # How many of the last parameters have a default.
    defaults: int = 0
    # Where its call finds the client, or "".
    origin: str = ""
    creates: bool = False
    # For a function that steps through pages, the type of one.
    page: str = ""
    # Its one statement is the opening, the arguments with commas between, and the closing.
    opening: str = ""
    arguments: list[str] = field(default_factory=list)
    closing: str = ");"

    @property
    def declared_parameters(self) -> list[str]:
        required = len(self.parameters) - self.defaults
        return [each + " = {}" * (at >= required) for at, each in enumerate(self.parameters)]

    @property
    def is_kill(self) -> bool:
        return bool(_KILLS.fullmatch(self.c_name))

    @property
    def needs_call(self) -> bool:
        return any("call." in each for each in (self.opening, *self.arguments))


def wrap(function: Function, types: Types, is_binding: bool) -> Wrapper:
    if function.name in _OTHERWISE:
        raise Unwrappable(f"it is {_OTHERWISE[function.name]}")
    name = naming.function_name(naming.stem(function.name))
    wrapper = Wrapper(function.name, name, function.is_deprecated)
    inputs = _Shaper(function, types, wrapper).shape()
    if inputs and not is_binding and (handle := types.handle_in(inputs[0].type)):
        wrapper.receiver, wrapper.origin = handle, "*this"
        wrapper.group, wrapper.name = naming.place(function.name, handle)
        wrapper.arguments.append(f"detail::handle_of<{handle}>(*this)")
        inputs = inputs[1:]
    for first, second in runs(inputs):
        _add_input(wrapper, first, second, types)
    if wrapper.page:
        _take_each_page(wrapper)
    return wrapper


def _take_each_page(wrapper: Wrapper) -> None:
    wrapper.name = wrapper.name.removesuffix("next_page") + "each_page"
    wrapper.parameters.append(f"const Callback<e2b_flow({wrapper.page})> &on_page")
    wrapper.defaults = 0
    wrapper.arguments.append("on_page")


def _add_input(wrapper: Wrapper, first: Variable, second: Variable | None, types: Types) -> None:
    name, target = first.name, pointee(first.type)
    if not name or name == "call" or first.type == CONTEXT or types.signature(first):
        raise Unwrappable(f"its parameter {name or first.type} follows no convention")
    if second and is_bytes(first, second):
        cast = f"reinterpret_cast<{first.type}>({{}})" if target == "uint8_t" else "{}"
        spelt, passed = "Bytes", [cast.format(f"{name}.data()"), f"{name}.size()"]
    elif second or target == TEXT:
        spelt = f"const std::vector<{types.value(target)}> &"
        passed = [f"call.array<{target}>({name})", *([f"{name}.size()"] if second else [])]
    elif types.resolved(first.type) == TEXT:
        spelt, passed = "Text", [f"call.text({name})"]
    elif types.is_plain(first.type):
        spelt, passed = first.type, [name]
    elif handle := types.handle_in(first.type):
        spelt = f"const {naming.type_name(handle)} &"
        passed = [f"detail::handle_of<{handle}>({name})"]
        wrapper.origin = name if handle == CLIENT or not wrapper.origin else wrapper.origin
    elif target and not is_const_pointer(first.type):
        raise Unwrappable(f"its parameter {name} is an output that is not its only or last one")
    else:
        spelt = f"const {_as_named(target or first.type, types)} &"
        passed = [f"call.{'pointer' if target else 'value'}<{target or first.type}>({name})"]
    wrapper.parameters.append(declare(spelt, name).replace("& ", "&"))
    wrapper.arguments += passed
    is_optional = name in _DEFAULTED or target.endswith("_options")
    wrapper.defaults = wrapper.defaults + 1 if is_optional else 0


def _as_named(c_type: str, types: Types) -> str:
    """A typedef of a struct has a C++ name of its own, which reads better."""
    return (
        naming.type_name(c_type) if types.has_twin(types.resolved(c_type)) else types.value(c_type)
    )


@dataclass
class _Shaper:
    """Decides what a wrapper returns, and how it makes the call."""

    function: Function
    types: Types
    wrapper: Wrapper

    def shape(self) -> Sequence[Variable]:
        """Gives the parameters that are inputs."""
        parameters = self.function.signature.parameters
        kinds = [each.type for each in parameters]
        if self.function.signature.returns != "e2b_status":
            self._direct()
            return parameters
        if kinds[-1:] != [_ERROR]:
            raise Unwrappable("it returns a status, and takes no error last")
        self.wrapper.arguments.append(self.function.name)
        if kinds[-3:] == _ASYNC_ENDING and len(kinds) > 3:
            self._asynchronous(parameters[-4])
            return parameters[:-4]
        output = kinds[-2] if len(kinds) > 1 else ""
        if not pointee(output) or is_const_pointer(output) or self.types.handle_in(output):
            self.wrapper.opening = "call.run("
            return parameters[:-1]
        self._giving(pointee(output), is_cursor=parameters[-2].name == "page")
        return parameters[:-2]

    def _direct(self) -> None:
        signature, wrapper = self.function.signature, self.wrapper
        kinds = [each.type for each in signature.parameters]
        handle = self.types.handle_in(kinds[0]) if len(kinds) == 1 else ""
        if signature.returns == "void" and handle not in ("", CLIENT):
            raise Unwrappable("it may release its handle, as the destructor does")
        if self.types.handle_in(signature.returns):
            raise Unwrappable("it lends a handle")
        if signature.returns == "void" or self.types.is_plain(signature.returns):
            wrapper.returns = signature.returns
            wrapper.opening = "return " * (signature.returns != "void") + f"{self.function.name}("
        else:
            wrapper.returns = self._result(signature.returns)
            wrapper.opening = f"return detail::take<{wrapper.returns}>({self.function.name}("
            wrapper.closing = "));"

    def _asynchronous(self, done: Variable) -> None:
        signature = self.types.signature(done)
        if not signature or len(signature.parameters) not in (2, 3):
            raise Unwrappable("its completion has more than one result")
        given = signature.parameters[1].type if len(signature.parameters) == 3 else "void"
        result = "void" if given == "void" else self._result(given)
        self.wrapper.returns = f"Future<{result}>"
        self.wrapper.opening = f"return call.start<{result}, {given}>("

    def _giving(self, given: str, is_cursor: bool) -> None:
        result = self._result(given)
        if is_cursor and self.function.name.endswith("_next_page"):
            self.wrapper.page = result
            self.wrapper.opening = f"call.each_page<{result}, {pointee(given)}>("
        else:
            self.wrapper.returns = result
            self.wrapper.opening = f"return call.fetch<{result}, {given}>("

    def _result(self, given: str) -> str:
        if pointee(self.types.resolved(given)) == "char":
            return "std::string"
        return _as_named(
            given if self.types.handle_in(given) else pointee(given) or given, self.types
        )


def creates_sandboxes(wrapper: Wrapper, holds_sandbox: bool) -> bool:
    return holds_sandbox and bool(_CREATES.fullmatch(wrapper.c_name))
