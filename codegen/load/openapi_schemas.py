"""OpenAPI's schemas as the model's types."""

import re
from dataclasses import replace
from typing import TypeVar

from codegen import names
from codegen.load.bindings import Bindings
from codegen.load.document import Node
from codegen.model import (
    INTEGERS,
    Choice,
    Collection,
    EnumType,
    Field,
    ObjectType,
    Rules,
    Scalar,
    Type,
    Value,
)

_UNSUPPORTED = ("not", "if", "patternProperties", "prefixItems", "dependentSchemas", "$dynamicRef")
_INTEGER_FORMATS = {"int32": Scalar.INT32, "uint32": Scalar.UINT32, "uint64": Scalar.UINT64}
_STRING_FORMATS = {"date-time": Scalar.TIME, "byte": Scalar.BYTES}
_COMPONENTS = "components.schemas."
_N = TypeVar("_N", EnumType, ObjectType)


class Schemas:
    """Loads one file's schemas as they are reached, so that those we never use cannot stop us."""

    def __init__(self, namespace: str, bindings: Bindings) -> None:
        self._namespace = namespace
        self._bindings = bindings
        self._types: dict[str, EnumType | ObjectType] = {}
        self._variants: dict[tuple[str, str], ObjectType] = {}
        # The $refs being followed since the last object, which is all that may contain itself.
        self._following: list[str] = []

    def value(self, node: Node, stem: str) -> Value:
        """`stem` names the type if it is written inline."""
        if node and not node.is_mapping and node.flag():
            return Value(Scalar.JSON)
        for keyword in _UNSUPPORTED:
            if keyword in node:
                raise node[keyword].error("this keyword is not supported")
        if "$ref" in node:
            base = self._follow(node)
        elif (wrapped := _wrapped(node)) is not None:
            base = self.value(wrapped, stem)
        else:
            base = Value(self._type(node, stem))
        return _annotate(base, node)

    def _follow(self, node: Node) -> Value:
        target = node.target()
        if target.path in self._following:
            raise node.error("its $ref leads back to itself with no object in between")
        self._following.append(target.path)
        value = self.value(target, self._stem_of(target))
        self._following.pop()
        return value

    def _stem_of(self, node: Node) -> str:
        return self._bindings.type_stem(self._namespace, _owner_name(node))

    def _type(self, node: Node, stem: str) -> Type:
        if node.path in self._types:
            return self._types[node.path]
        if "oneOf" in node or "anyOf" in node:
            return self._union(node, stem)
        kind = _kind(node)
        if kind == "object":
            return self._object_or_map(node, stem)
        if kind == "array":
            return Collection(self.value(node["items"], f"{stem}_item"))
        if kind == "string" and ("enum" in node or "const" in node):
            return self._enum(node, stem)
        return _scalar(node, kind)

    def _enum(self, node: Node, stem: str) -> EnumType:
        values = list(node["enum"]) if "enum" in node else [node["const"]]
        texts = dict.fromkeys(value.text() for value in values if value)
        if not texts:
            raise node.error("an enum needs a value")
        choices = [Choice(text, number) for number, text in enumerate(texts, 1)]
        self._types[node.path] = made = self._new(EnumType, node, stem)
        made.choices = choices
        return made

    def _new(self, kind: type[_N], node: Node, stem: str) -> _N:
        # A position in a list is no name: it would change whenever the list is reordered.
        source = "" if "[" in _owner_name(node) else _owner_name(node)
        made = kind(self._namespace, stem, node.place, node["description"].text(""), source=source)
        self._bindings.adjust_type(made)
        return made

    def _object_or_map(self, node: Node, stem: str) -> Type:
        if "properties" in node or "allOf" in node:
            return self._object(node, stem)
        if _has_typed_extras(node):
            return Collection(self.value(node["additionalProperties"], f"{stem}_value"), True)
        return Scalar.JSON_OBJECT

    def _object(self, node: Node, stem: str) -> ObjectType:
        self._types[node.path] = made = self._new(ObjectType, node, stem)
        self._fill(made, node, without="")
        return made

    def _fill(self, made: ObjectType, node: Node, without: str) -> None:
        parts = _parts(node, ())
        required = {name.text() for part in parts for name in part["required"]}
        outer, self._following = self._following, []
        fields: dict[str, Field] = {}
        for part in parts:
            is_shared = part.path != node.path and not part.path.startswith(f"{node.path}.allOf[")
            for name, schema in part["properties"].items():
                if name != without:
                    stem = self._stem_of(part) if is_shared else made.stem
                    value = self.value(schema, f"{stem}_{names.snake(name)}")
                    member = names.member(name)
                    field = Field(name, member, value, schema.place, name in required)
                    fields[name] = self._bindings.adjust_field(
                        self._namespace, _owner_name(part), field
                    )
        self._following = outer
        made.fields.extend(fields.values())

    def _union(self, node: Node, stem: str) -> ObjectType:
        if not node["discriminator"] or "properties" in node:
            raise node.error("a choice of schemas needs a discriminator, and no properties beside")
        discriminator = node["discriminator"]["propertyName"].text()
        self._types[node.path] = made = self._new(ObjectType, node, stem)
        made.discriminator = discriminator
        for tag, schema in _tagged_schemas(node):
            value = Value(self._variant(schema, discriminator), schema["description"].text(""))
            member = names.member(tag)
            made.fields.append(Field(tag, member, value, schema.place, oneof=1))
        return made

    def _variant(self, node: Node, discriminator: str) -> ObjectType:
        """The variant less its tag, which the union reads and writes."""
        key = (node.path, discriminator)
        if key not in self._variants:
            self._variants[key] = self._new(ObjectType, node, self._stem_of(node))
            self._fill(self._variants[key], node, without=discriminator)
        return self._variants[key]


def _owner_name(node: Node) -> str:
    """A schema's name in bindings.yml: `Sandbox`, or `Sandbox.network` for one inside it."""
    path = re.sub(r"\.(all|one|any)Of\[\d+\]", "", node.path.removeprefix(_COMPONENTS))
    return path.replace(".properties.", ".")


def _is_null(node: Node) -> bool:
    return node.is_mapping and "type" in node and _type_names(node) == ["null"]


def _type_names(node: Node) -> list[str]:
    return [each.text("null") for each in node["type"].one_or_many()] if "type" in node else []


def _only_annotates(node: Node) -> bool:
    shaping = ("$ref", "type", "properties", "required", "items", "enum", "allOf", "oneOf", "anyOf")
    return not any(keyword in node for keyword in (*shaping, "additionalProperties"))


def _wrapped(node: Node) -> Node | None:
    """The one schema inside an `allOf`, or beside null in a choice. Wrapping changes no name."""
    if "properties" in node or "discriminator" in node:
        return None
    inner = [each for each in node["allOf"] if not _only_annotates(each)]
    inner += [each for key in ("oneOf", "anyOf") for each in node[key] if not _is_null(each)]
    return inner[0] if len(inner) == 1 else None


def _kind(node: Node) -> str:
    kinds = [name for name in _type_names(node) if name != "null"]
    if len(kinds) > 1:
        raise node["type"].error("a value of several types is not supported")
    if kinds:
        return kinds[0]
    if any(keyword in node for keyword in ("properties", "additionalProperties", "allOf")):
        return "object"
    return "array" if "items" in node else "string" if "enum" in node else ""


def _scalar(node: Node, kind: str) -> Scalar:
    format_name = node["format"].text("")
    if kind == "integer":
        return _INTEGER_FORMATS.get(format_name, Scalar.INT64)
    if kind == "string":
        return _STRING_FORMATS.get(format_name, Scalar.STRING)
    others = {"number": Scalar.DOUBLE, "boolean": Scalar.BOOL, "": Scalar.JSON}
    if kind not in others:
        raise node["type"].error(f"{kind} is not a type")
    return others[kind]


def _has_typed_extras(node: Node) -> bool:
    extras = node["additionalProperties"]
    return extras.is_mapping and not _only_annotates(extras)


def _parts(node: Node, outer: tuple[str, ...]) -> list[Node]:
    """The schemas whose properties make up an object, with each `allOf` laid flat."""
    node = node.resolved()
    if node.path in outer:
        raise node.error("its allOf leads back to itself")
    if "oneOf" in node or "anyOf" in node or _kind(node) not in ("object", ""):
        raise node.error("only plain objects can be combined or be variants")
    if _has_typed_extras(node):
        raise node.error("an object with both properties and a map is not supported")
    inner = [part for each in node["allOf"] for part in _parts(each, (*outer, node.path))]
    return [*inner, node]


def _tagged_schemas(union: Node) -> list[tuple[str, Node]]:
    tags: dict[str, list[str]] = {}
    for tag, reference in union["discriminator"]["mapping"].items():
        tags.setdefault(reference.text().rpartition("/")[2], []).append(tag)
    tagged = []
    for option in union["oneOf" if "oneOf" in union else "anyOf"]:
        if _is_null(option):
            continue
        if "$ref" not in option:
            raise option.error("a variant must be a $ref")
        name = option["$ref"].text().rpartition("/")[2]
        tagged += [(tag, option.resolved()) for tag in tags.pop(name, [name])]
    for name in tags:
        raise union["discriminator"]["mapping"].error(f"{name} is not one of the variants")
    return tagged


def _bound(node: Node, key: str, known: tuple[float | None, bool]) -> tuple[float | None, bool]:
    """A bound and whether it is exclusive, which 3.0 says with a flag and 3.1 with a number."""
    exclusive = node[f"exclusive{key.capitalize()}"]
    if exclusive.text("false").lower() not in ("true", "false"):
        return exclusive.number(), True
    return (node[key].number(), exclusive.flag()) if node[key] else known


def _rules(base: Rules, node: Node) -> Rules:
    minimum = _bound(node, "minimum", (base.minimum, base.exclusive_minimum))
    maximum = _bound(node, "maximum", (base.maximum, base.exclusive_maximum))
    shortest = [node[f"min{unit}"] for unit in ("Length", "Items", "Properties")]
    longest = [node[f"max{unit}"] for unit in ("Length", "Items", "Properties")]
    return Rules(
        minimum=minimum[0],
        maximum=maximum[0],
        exclusive_minimum=minimum[1],
        exclusive_maximum=maximum[1],
        min_length=next((each.count() for each in shortest if each), base.min_length),
        max_length=next((each.count() for each in longest if each), base.max_length),
        pattern=node["pattern"].text(base.pattern),
        unique=node["uniqueItems"].flag(base.unique),
    )


def _default(base: Value, node: Node) -> bool | int | float | str | None:
    if not node or node.is_list or node.is_mapping:
        return base.default
    if base.type is Scalar.BOOL:
        return node.flag()
    return node.number() if base.type in (*INTEGERS, Scalar.DOUBLE) else node.text()


def _annotate(base: Value, node: Node) -> Value:
    """Adds what `node` says beside its type to what was known of that type."""
    for part in node["allOf"]:
        base = _annotate(base, part) if _only_annotates(part) else base
    options = [each for key in ("oneOf", "anyOf") for each in node[key]]
    admits_null = "null" in _type_names(node) or any(_is_null(each) for each in options)
    return replace(
        base,
        doc=node["description"].text(base.doc),
        rules=_rules(base.rules, node),
        nullable=node["nullable"].flag(base.nullable) or admits_null,
        default=_default(base, node["default"]),
        deprecated=node["deprecated"].flag(base.deprecated),
        provisional=node["x-provisional"].flag(base.provisional),
        secret=base.secret or node["format"].text("") == "password",
    )
