"""Which headers an operation's security schemes ask for, and whether we can send them."""

import re
from dataclasses import dataclass

from codegen import names
from codegen.load.bindings import Bindings, SpecFile
from codegen.load.document import Node
from codegen.model import Credential, Header, HostKind, LeftOut

# Where each kind of host takes its own credential, unless its spec says otherwise.
_USUAL = {
    HostKind.API: Header("X-API-Key"),
    HostKind.SANDBOX: Header("X-Access-Token"),
    HostKind.VOLUME: Header("Authorization", "Bearer "),
}
# A spec must not be able to have these sent wherever it likes.
_OWN_VARIABLES = re.compile(r"E2B_(API_KEY|DOMAIN|DEBUG|HTTP_VERSION|RPC_CODEC|MCP_.*|.*_URL)")


@dataclass(frozen=True)
class Access:
    anonymous: bool
    credentials: tuple[Credential, ...] = ()


class Security:
    """The schemes of one file."""

    def __init__(self, spec: SpecFile, bindings: Bindings, root: Node) -> None:
        self._spec, self._bindings, self._root = spec, bindings, root
        self._schemes = {n: s.resolved() for n, s in root["components"]["securitySchemes"].items()}
        self._headers = {n: header for n, s in self._schemes.items() if (header := _header(s))}
        usual, named = _USUAL[spec.host.kind], bindings.own_scheme(spec.host)
        alike = {name for name, header in self._headers.items() if header.is_like(usual)}
        self._own = {named} if named in self._headers else alike
        self._used = set(self._own)
        self.own_header = self._headers[named] if self._own - alike else None
        self._own_name = (self.own_header or usual).name.lower()

    def access(self, operation: Node) -> Access | None:
        """None if no customer's credential opens it."""
        options = self._options(operation)
        if not any(options):
            return Access(anonymous=True)
        usable = [each for each in options if all(self._can_send(one, each) for one in each)]
        if not usable:
            return None
        chosen = min(usable, key=lambda each: (len(set(each) - self._own), not each))
        self._used.update(chosen)
        others = tuple(self._credential(name) for name in chosen if name not in self._own)
        return Access(bool(chosen) and not self._own.intersection(chosen), others)

    def why_closed(self, operation: Node) -> str:
        needs = " or ".join(" with ".join(option) for option in self._options(operation))
        return f"It needs {needs}, which bindings.yml does not give to {self._spec.host.name}"

    def unused(self) -> list[LeftOut]:
        reasons = {
            True: "No operation that we bind needs this security scheme",
            False: "This security scheme is not one of a header, and so cannot be sent",
        }
        return [
            LeftOut(f"{self._spec.name} {name}", reasons[name in self._headers])
            for name in self._schemes
            if name not in self._used
        ]

    def _options(self, operation: Node) -> list[list[str]]:
        """The sets of schemes, any one of which will do."""
        node = operation["security"] if "security" in operation else self._root["security"]
        return [[name for name, _ in option.items()] for option in node]

    def _can_send(self, name: str, option: list[str]) -> bool:
        """A scheme that stands alone is someone else's way in, unless bindings.yml adopts it."""
        if name in self._own or name not in self._headers:
            return name in self._own
        if self._own.intersection(option):
            return self._headers[name].name.lower() != self._own_name
        return bool(self._bindings.scheme_variable(self._spec.host, name))

    def _credential(self, name: str) -> Credential:
        header, host = self._headers[name], self._spec.host
        if variable := self._bindings.scheme_variable(host, name):
            return Credential(header, variable)
        words = name if header.prefix else re.sub(r"^([Xx]-)?((?i:e2b)-)?", "", header.name)
        variable = f"E2B_{names.snake(words).upper()}"
        if _OWN_VARIABLES.fullmatch(variable):
            raise self._schemes[name].error(
                f"{variable} is taken; name its variable under hosts.{host.name}.schemes"
                " in bindings.yml"
            )
        self._bindings.note_guess(f"{host.name} {name} takes its value from {variable}")
        return Credential(header, variable)


def _header(scheme: Node) -> Header | None:
    kind = scheme["type"].text("apiKey")
    if kind == "apiKey" and scheme["in"].text("header") == "header":
        if not names.is_header_name(scheme["name"].text()):
            raise scheme["name"].error("it cannot be a header's name")
        return Header(scheme["name"].text())
    word = "bearer" if kind in ("oauth2", "openIdConnect") else scheme["scheme"].text("").lower()
    return Header("Authorization", f"{word.title()} ") if word in ("bearer", "basic") else None
