"""What a lock holds."""

from dataclasses import dataclass, field

from codegen.model import Operation, Risk

# Every later release must read every earlier version. tests/codegen/locks/ has one of each.
VERSION = 2


@dataclass(frozen=True)
class Argument:
    type: str
    required: bool = False
    # The only values that it takes, if it is limited to some.
    values: tuple[str, ...] = ()


@dataclass(frozen=True)
class LockedTool:
    risk: Risk
    # By path, such as `process.args[]`.
    arguments: dict[str, Argument]
    deprecated: bool = False


@dataclass(frozen=True)
class Lock:
    # Whole but for the prose of bindings.yml, so that any part can be carried over.
    operations: list[Operation] = field(default_factory=list)
    # The shape of each public name, and of each `struct.member`.
    c_names: dict[str, str] = field(default_factory=dict)
    tools: dict[str, LockedTool] = field(default_factory=dict)
    # As `c_names`, for the handwritten headers. They move the soname, and never stop an update.
    handwritten: dict[str, str] = field(default_factory=dict)
    # The N of libe2b.so.N, or 0 if there has been no library.
    soname: int = 0
    # A digest of the declarations that N last rose for. Without it, git would merge two branches
    # that each raised N into a third layout under the same number.
    raised_for: str = ""

    @property
    def declarations(self) -> dict[str, str]:
        return self.c_names | self.handwritten
