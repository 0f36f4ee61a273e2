"""A lock from its file."""

import json
from pathlib import Path

from codegen.load.document import Document, Node
from codegen.lock.contents import VERSION, Argument, Lock, LockedTool
from codegen.model import (
    Choice,
    Collection,
    Credential,
    Encoding,
    EnumType,
    Field,
    Format,
    Header,
    Host,
    HostKind,
    Location,
    NamedType,
    ObjectType,
    Operation,
    Paging,
    Parameter,
    Payload,
    Risk,
    Rules,
    Scalar,
    Traits,
    Type,
    Value,
    Wire,
)


def read_lock(path: Path) -> Lock:
    """A file that is missing or empty promises nothing."""
    root = Document(path).root if path.exists() else None
    if not root:
        return Lock()
    version = root["version"].count()
    if not 1 <= version <= VERSION:
        raise root["version"].error(
            f"this generator reads versions 1 to {VERSION}; use a newer one"
        )
    model = _Model(root)
    return Lock(
        operations=[model.operation(id_, node) for id_, node in root["operations"].items()],
        c_names={name: node.text() for name, node in root["c"].items()},
        tools={name: _tool(node) for name, node in root["tools"].items()},
        handwritten={name: node.text() for name, node in root["handwritten"].items()},
        # Version 1 goes with the first library, libe2b.so.0.1.
        soname=root["soname"].count() if version > 1 else 1,
        raised_for=root["raisedFor"].text(""),
    )


class _Model:
    def __init__(self, root: Node) -> None:
        self._hosts = root["hosts"]
        self._types = {stem: _named(stem, node) for stem, node in root["types"].items()}
        for stem, named in self._types.items():
            if isinstance(named, ObjectType):
                fields = root["types"][stem]["fields"].items()
                named.fields = [self._field(name, node) for name, node in fields]

    def operation(self, id_: str, node: Node) -> Operation:
        about = node["about"]
        host = about["host"].text()
        return Operation(
            traits=_traits(id_, about),
            host=_host(host, self._hosts[host]),
            method=about["method"].text(),
            path=about["path"].text(),
            place=about.place,
            parameters=tuple(self._parameter(*each) for each in node["parameters"].items()),
            sends=self._payload(node["sends"]),
            receives=self._payload(node["receives"]),
            anonymous=about["anonymous"].flag(),
            credentials=tuple(
                Credential(_header(each), each["variable"].text()) for each in about["credentials"]
            ),
            deprecated=about["deprecated"].flag(),
            provisional=about["provisional"].flag(),
            kept=about["kept"].flag(),
        )

    def _parameter(self, key: str, node: Node) -> Parameter:
        location, _, name = key.partition(" ")
        if location not in (each.value for each in Location):
            raise node.error("must begin with where the parameter goes")
        return Parameter(
            name=name,
            location=Location(location),
            field=self._field(node["argument"].text(), node),
            encoding=node["encoding"].choice(Encoding),
            in_tool=not node["noTool"].flag(),
            needed_by_tool=node["toolNeeds"].flag(),
        )

    def _payload(self, node: Node) -> Payload:
        if not node:
            return Payload()
        part, only = node["part"].text(""), node["multipartOnly"].flag()
        return Payload(node["format"].choice(Format), self._value(node), part, only)

    def _field(self, name: str, node: Node) -> Field:
        return Field(
            name=name,
            member=node["member"].text(),
            value=self._value(node),
            place=node.place,
            required=node["required"].flag(),
            wire=_wire(node["wire"]) if "wire" in node else None,
            oneof=_count(node["oneof"]),
        )

    def _value(self, node: Node) -> Value:
        return Value(
            type=self._type(node),
            doc=node["doc"].text(""),
            rules=_rules(node["rules"]) if "rules" in node else Rules(),
            nullable=node["nullable"].flag(),
            default=_default(node["default"]),
            deprecated=node["deprecated"].flag(),
            provisional=node["provisional"].flag(),
            secret=node["secret"].flag(),
            kept=node["kept"].flag(),
            was_nullable=node["wasNullable"].flag(),
        )

    def _type(self, node: Node) -> Type:
        for kind in ("list", "map"):
            if kind in node:
                return Collection(self._value(node[kind]), is_map=kind == "map")
        if "named" not in node:
            return node["type"].choice(Scalar)
        if node["named"].text() not in self._types:
            raise node["named"].error("it is not under types")
        return self._types[node["named"].text()]


def _texts(node: Node) -> tuple[str, ...]:
    return tuple(each.text() for each in node)


def _count(node: Node) -> int:
    return node.count() if node else 0


def _tool(node: Node) -> LockedTool:
    arguments = {
        path: Argument(each["type"].text(), each["required"].flag(), _texts(each["values"]))
        for path, each in node["arguments"].items()
    }
    about = node["about"]
    return LockedTool(about["risk"].choice(Risk), arguments, about["deprecated"].flag())


def _host(name: str, node: Node) -> Host:
    return Host(
        name=name,
        kind=node["kind"].choice(HostKind),
        port=_count(node["port"]),
        takes_traffic_token=node["trafficToken"].flag(),
        http1=node["http1"].flag(),
        url=node["url"].text(""),
        url_variable=node["variable"].text(""),
        own_header=_header(node) if node["header"] else None,
    )


def _header(node: Node) -> Header:
    return Header(node["header"].text(), node["prefix"].text(""))


def _traits(id_: str, about: Node) -> Traits:
    return Traits(
        id=id_,
        risk=about["risk"].choice(Risk),
        resendable=about["resend"].flag(),
        doc=about["doc"].text(""),
        is_tool=not about["noTool"].flag(),
        paging=_paging(about["paging"]) if about["paging"] else None,
        former_ids=_texts(about["formerly"]),
    )


def _paging(node: Node) -> Paging:
    return Paging(node["by"].text(), node["header"].text(""), node["field"].text(""))


def _named(stem: str, node: Node) -> NamedType:
    """An object's fields come later, since they refer to other types."""
    about = node["about"]
    head = (about["namespace"].text(), stem, about.place, about["doc"].text(""))
    named: NamedType
    if about["kind"].text() == "enum":
        named = EnumType(*head, choices=[_choice(*each) for each in node["values"].items()])
    else:
        named = ObjectType(*head, discriminator=about["discriminator"].text(""))
    named.protobuf_name, named.source = about["protobuf"].text(""), about["source"].text("")
    named.former_stems = _texts(about["formerly"])
    return named


def _choice(text: str, node: Node) -> Choice:
    number = int(node["number"].number()) if node["number"] else 0
    return Choice(text, number, node["doc"].text(""), node["kept"].flag())


def _wire(node: Node) -> Wire:
    number, type_ = node["number"].count(), node["type"].text()
    return Wire(
        number, type_, node["packed"].flag(), node["implicit"].flag(), node["wrapped"].text("")
    )


def _default(node: Node) -> bool | int | float | str | None:
    try:
        default: bool | int | float | str | None = json.loads(node.text("null"))
    except ValueError:
        raise node.error("must be JSON") from None
    return default


def _rules(node: Node) -> Rules:
    return Rules(
        minimum=node["minimum"].number() if node["minimum"] else None,
        maximum=node["maximum"].number() if node["maximum"] else None,
        exclusive_minimum=node["exclusiveMinimum"].flag(),
        exclusive_maximum=node["exclusiveMaximum"].flag(),
        min_length=_count(node["minLength"]),
        max_length=node["maxLength"].count() if node["maxLength"] else None,
        pattern=node["pattern"].text(""),
        unique=node["unique"].flag(),
    )
