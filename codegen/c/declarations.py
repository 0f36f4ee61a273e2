"""The pieces of C that templates print. They hold finished names and expressions."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class CType:
    """A type as it is used: its spelling, and the runtime's table for it."""

    name: str
    schema: str
    # For naming a list of it, and for knowing which header declares it.
    stem: str
    namespace: str
    former_stems: tuple[str, ...] = ()


@dataclass(frozen=True)
class Member:
    name: str
    declaration: str
    doc: str = ""
    deprecated: bool = False


PADDING = Member("unused_", "char unused_")


@dataclass
class Table:
    """An `e2b__schema`, and the rows of its fields or values. Each is a list of initializers."""

    name: str
    settings: list[str]
    rows: list[list[str]] = field(default_factory=list)
    row_type: str = "e2b__field"

    @property
    def rows_member(self) -> str:
        return "fields" if self.row_type == "e2b__field" else "values"

    @property
    def rows_name(self) -> str:
        return f"{self.name.removesuffix('_schema')}_{self.rows_member}"


@dataclass
class Struct:
    name: str
    doc: str = ""
    members: list[Member] = field(default_factory=list)
    # Together after the members, where they pack tightly.
    flags: list[Member] = field(default_factory=list)
    # The structs that it holds by value, which must be complete before it.
    contains: list[str] = field(default_factory=list)
    # The names of the members that it had before, in their order.
    earlier: list[str] = field(default_factory=list)

    @property
    def layout(self) -> list[Member]:
        """What it had before stays in its order, and what is new comes last."""
        ranks = {name: rank for rank, name in enumerate(self.earlier)}
        ordered = sorted(self.members + self.flags, key=lambda one: ranks.get(one.name, len(ranks)))
        # C has no empty structs, and `{0}` would draw the error that an optional has in store.
        needs_padding = not ordered or ordered[0].declaration.startswith("e2b_optional_")
        return [PADDING] * needs_padding + ordered


@dataclass(frozen=True)
class Constant:
    name: str
    number: int
    doc: str = ""
    deprecated: bool = False


@dataclass(frozen=True, order=True)
class Alias:
    former: str
    name: str
    is_type: bool


@dataclass
class Enumeration:
    name: str
    doc: str
    constants: list[Constant]


@dataclass(frozen=True)
class Descriptor:
    """A message as protobuf-c knows it."""

    name: str
    full_name: str
    slot_count: int
    rows: list[list[str]]
    # Where each run of consecutive field numbers begins: its number and its row.
    ranges: list[tuple[int, int]]


@dataclass
class Module:
    """A header and its source, for the types of one spec file."""

    namespace: str
    # The other modules whose types it uses.
    imports: set[str] = field(default_factory=set)
    enumerations: list[Enumeration] = field(default_factory=list)
    structs: list[Struct] = field(default_factory=list)
    tables: list[Table] = field(default_factory=list)
    descriptors: list[Descriptor] = field(default_factory=list)
    # The structs that get `_from_json` and `_to_json`.
    models: list[CType] = field(default_factory=list)
    aliases: list[Alias] = field(default_factory=list)
