"""E2B's interface, in terms that belong to neither OpenAPI, protobuf nor C."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum

from codegen.errors import Place


class Scalar(Enum):
    BOOL = "bool"
    INT32 = "int32"
    INT64 = "int64"
    UINT32 = "uint32"
    UINT64 = "uint64"
    DOUBLE = "double"
    STRING = "string"
    BYTES = "bytes"
    TIME = "time"
    DURATION = "duration"
    JSON = "json"
    JSON_OBJECT = "json-object"


INTEGERS = (Scalar.INT32, Scalar.INT64, Scalar.UINT32, Scalar.UINT64)


@dataclass(eq=False)
class Named:
    """A type that gets a name in C: `e2b_` and its stem."""

    namespace: str
    stem: str
    place: Place
    doc: str = ""
    # The full protobuf name, if that is where it comes from.
    protobuf_name: str = ""
    # What the spec calls it, and so its key in bindings.yml. Some inline types have none.
    source: str = ""
    # bindings.yml chose its stem, and may keep earlier ones as aliases.
    is_renamed: bool = False
    former_stems: tuple[str, ...] = ()

    @property
    def label(self) -> str:
        """What a reader of the spec knows it by, if that is a name and not a place."""
        return self.source if self.source and "/" not in self.source else self.stem


@dataclass(frozen=True)
class Choice:
    text: str
    number: int
    doc: str = ""
    kept: bool = False


@dataclass(eq=False)
class EnumType(Named):
    choices: list[Choice] = field(default_factory=list)


@dataclass(eq=False)
class ObjectType(Named):
    """An object or, given a discriminator, a union with a field for each variant."""

    fields: list[Field] = field(default_factory=list)
    discriminator: str = ""


@dataclass(frozen=True)
class Collection:
    """A list, or a map with strings for keys."""

    item: Value
    is_map: bool = False


NamedType = EnumType | ObjectType
Type = Scalar | NamedType | Collection


@dataclass(frozen=True)
class Rules:
    minimum: float | None = None
    maximum: float | None = None
    exclusive_minimum: bool = False
    exclusive_maximum: bool = False
    min_length: int = 0
    max_length: int | None = None
    pattern: str = ""
    unique: bool = False


@dataclass(frozen=True)
class Value:
    """A type, with what is said of it at one place of use."""

    type: Type
    doc: str = ""
    rules: Rules = Rules()
    nullable: bool = False
    default: bool | int | float | str | None = None
    deprecated: bool = False
    provisional: bool = False
    secret: bool = False
    # The spec has dropped it, and the lock carries it over. So too for a choice or an operation.
    kept: bool = False
    # The spec has stopped allowing null, but programs may still name the flag for it.
    was_nullable: bool = False
    # In JSON, its members stand among those of the object that holds it.
    flattened: bool = False

    @property
    def holds_secret(self) -> bool:
        return self.secret or (isinstance(self.type, Collection) and self.type.item.holds_secret)


@dataclass(frozen=True)
class Wire:
    """How protobuf carries a field."""

    number: int
    # In protobuf-c's words, such as SINT32. For a map, it is that of the values.
    type: str
    packed: bool = False
    # It has no presence: zero and absent are the same.
    implicit: bool = False
    # The type inside, if it is a message such as StringValue that stands for its only field.
    wrapped: str = ""


@dataclass(frozen=True)
class Field:
    name: str
    member: str
    value: Value
    place: Place
    required: bool = False
    wire: Wire | None = None
    # Fields that share a number other than 0 exclude each other.
    oneof: int = 0
    # The keys that bindings.yml gives for it, which outrank what the lock remembers.
    stated: frozenset[str] = frozenset()


class Location(Enum):
    PATH = "path"
    QUERY = "query"
    HEADER = "header"
    RESPONSE = "response"


class Encoding(Enum):
    PLAIN = "plain"
    EXPLODED = "exploded"
    FILTER = "filter"
    PREFIXED = "prefixed"
    BASIC_USER = "basic-user"
    IDEMPOTENCY_KEY = "idempotency-key"


@dataclass(frozen=True)
class Parameter:
    """A parameter or a response header. The field's name is the one that tools use."""

    name: str
    location: Location
    field: Field
    encoding: Encoding = Encoding.PLAIN
    in_tool: bool = True
    needed_by_tool: bool = False


class Format(Enum):
    NONE = "none"
    JSON = "json"
    TEXT = "text"
    BYTES = "bytes"
    MESSAGE = "message"
    FRAMES = "frames"
    LINES = "lines"


@dataclass(frozen=True)
class Payload:
    format: Format = Format.NONE
    value: Value | None = None
    # The name of each file in a multipart body, if one is accepted, and whether nothing else is.
    part_name: str = ""
    multipart_only: bool = False

    @property
    def is_stream(self) -> bool:
        return self.format in (Format.FRAMES, Format.LINES)


class HostKind(Enum):
    API = "api"
    SANDBOX = "sandbox"
    VOLUME = "volume"


@dataclass(frozen=True)
class Header:
    """Where a secret is sent: a header, and the text that goes before it there."""

    name: str
    prefix: str = ""

    def is_like(self, other: Header) -> bool:
        return (self.name.lower(), self.prefix) == (other.name.lower(), other.prefix)


@dataclass(frozen=True)
class Credential:
    """What a security scheme needs beside the host's own key or token."""

    header: Header
    variable: str


@dataclass(frozen=True)
class Host:
    name: str
    kind: HostKind
    port: int = 0
    takes_traffic_token: bool = False
    http1: bool = False
    # With `{domain}` in it, and the variable that takes its place. With neither, it is the API's.
    url: str = ""
    url_variable: str = ""
    # Where its own key or token goes, if that is not the usual place for its kind.
    own_header: Header | None = None


class Risk(Enum):
    READ = "read"
    WRITE = "write"
    DESTRUCTIVE = "destructive"


@dataclass(frozen=True)
class Paging:
    """A query parameter, and where its next value is. With neither place, it counts items."""

    parameter: str
    header: str = ""
    field: str = ""


@dataclass(frozen=True)
class Traits:
    """What bindings.yml says of an operation."""

    id: str
    risk: Risk
    resendable: bool
    title: str = ""
    doc: str = ""
    open_world: bool = False
    is_tool: bool = True
    paging: Paging | None = None
    former_ids: tuple[str, ...] = ()
    # It has no entry there.
    is_guessed: bool = False
    # Its description is from there, and not the spec's.
    is_described: bool = False


@dataclass(frozen=True)
class Operation:
    traits: Traits
    host: Host
    method: str
    path: str
    place: Place
    parameters: tuple[Parameter, ...]
    sends: Payload
    receives: Payload
    anonymous: bool = False
    credentials: tuple[Credential, ...] = ()
    deprecated: bool = False
    provisional: bool = False
    kept: bool = False

    @property
    def group(self) -> str:
        return self.traits.id.partition(".")[0]

    @property
    def route(self) -> str:
        return f"{self.method} {self.path}"

    @property
    def has_tool(self) -> bool:
        return self.traits.is_tool and not self.sends.is_stream and not self.sends.multipart_only

    @property
    def inputs(self) -> list[Parameter]:
        return [each for each in self.parameters if each.location is not Location.RESPONSE]

    @property
    def response_headers(self) -> list[Parameter]:
        return [each for each in self.parameters if each.location is Location.RESPONSE]


@dataclass(frozen=True)
class LeftOut:
    """Something that a spec has or had, and that is not taken as it stands."""

    what: str
    reason: str
    # For an operation: its host's name and its route's key.
    route: tuple[str, str] | None = None


@dataclass(frozen=True)
class Loaded:
    """What some spec files give."""

    operations: list[Operation]
    left_out: list[LeftOut]
    own_header: Header | None = None


@dataclass(frozen=True)
class Interface:
    operations: list[Operation]
    # What bindings.yml has no entry for, and what else is amiss.
    unlisted: list[str]
    warnings: list[str]
    left_out: list[LeftOut]
    descriptions: list[LeftOut]
