"""The C types of the task tools' arguments and results, which are the server's own."""

from codegen import names
from codegen.c.declarations import CType
from codegen.c.fields import Layout
from codegen.c.types import PREDECLARED, Types
from codegen.errors import Place
from codegen.model import NamedType, ObjectType, Type

SERVER = "mcp"


class ServerTypes(Types):
    """Each is named by its stem, which begins `mcp_`. All have a request's layout, in which what is
    not set is left out."""

    _CONSTANT_PREFIX = ""

    def get(self, type_: Type, layout: Layout, place: Place) -> CType:
        if isinstance(type_, ObjectType) and type_.namespace != SERVER:
            name = f"e2b_{type_.stem}"
            return CType(name, names.private(f"{name}_schema"), type_.stem, type_.namespace)
        return super().get(type_, layout, place)

    def _import(self, user: str, used: str, place: Place) -> None:
        """The server's header includes all of the library's."""

    def _claim(self, base: NamedType | CType, suffix: str, place: Place) -> CType:
        stem = base.stem + suffix.removesuffix(Layout.PARAMS.value)
        if f"e2b_{stem}" in PREDECLARED:
            return super()._claim(base, suffix, place)
        name = self.scope.claim(names.stem(SERVER, stem), place)
        return CType(name, f"{name}_schema", name, SERVER)
