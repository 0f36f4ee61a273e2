"""The SDK's reference: a page for each handwritten header, in the header's own order and words."""

import re
from dataclasses import dataclass
from pathlib import PurePosixPath

from codegen import markdown
from codegen.c.outline import Section, outline
from codegen.cpp.headers import Headers, Signature

_MACRO = re.compile(r"^#define (\w+)", re.MULTILINE)
_CONSTANT = re.compile(r"^ +(E2B_\w+)", re.MULTILINE)
_NAME = r"\b(?:e2b|E2B)_\w+"
_LONE_NAME = re.compile(rf"(?<![^ (]){_NAME}")
_WORD = re.compile(rf"`[^`]+`|<e2b/[\w/]+\.h>|{_NAME}|(?:(?!{_NAME}|`|<e2b/)\S)+|\S")
_LIST_ITEM = re.compile(r"\n *- ")
_MOST_IN_TITLE = 3
# What an `_async` form takes in place of the result. The first names the type of its callback.
_ASYNC_TAIL = ["done", "context", "call", "error"]


@dataclass(frozen=True)
class Entry:
    """A section that declares nothing has no names, and is only a remark."""

    names: list[str]
    comment: str
    code: str
    # The type of the callback, by the name of each `_async` form that is folded in.
    twins: dict[str, str]

    @property
    def title(self) -> str:
        """It says which are macros, since an anchor cannot tell E2B_VERSION from e2b_version."""
        is_long = len(self.names) > _MOST_IN_TITLE
        listed = f"{self.names[0]} and others" if is_long else ", ".join(self.names)
        return f"{listed} (macro)" if _MACRO.search(self.code) else listed

    @property
    def anchor(self) -> str:
        return re.sub("[(),]", "", self.title.lower()).replace(" ", "-")


@dataclass(frozen=True)
class Page:
    header: str
    introduction: str
    entries: list[Entry]

    @property
    def path(self) -> str:
        return f"sdk/{PurePosixPath(self.header).stem}.md"

    @property
    def summary(self) -> str:
        return re.split(r"(?<=\.)\s", self.introduction)[0]


def read_page(header: str, text: str) -> Page:
    sections = outline(text)
    introduction = sections.pop(0).comment if sections and not sections[0].code else ""
    return Page(header, introduction, [_entry(each) for each in sections])


def _entry(section: Section) -> Entry:
    declared = Headers()
    declared.read("", section.code)
    signatures = {each.name: each.signature for each in declared.functions}
    code, twins = section.code, {}
    for name, signature in signatures.items():
        if callback := _callback(signatures.get(f"{name}_async"), signature):
            twins[f"{name}_async"] = callback
            code = re.sub(rf"\n?^.*\b{name}_async\([^;]*;", "", code, flags=re.MULTILINE)
    names = dict.fromkeys([*_MACRO.findall(code), *declared.homes])
    listed = [name for name in names if name and name not in twins]
    # An enum with no name goes by its constants.
    return Entry(
        listed or _CONSTANT.findall(code), section.comment, _without_export_marks(code), twins
    )


def _callback(twin: Signature | None, blocking: Signature) -> str:
    """Empty unless the twin is as the index describes them all, so that an odd one is printed."""
    if not twin:
        return ""
    inputs, tail = twin.parameters[: -len(_ASYNC_TAIL)], twin.parameters[-len(_ASYNC_TAIL) :]
    has_same_inputs = inputs in (blocking.parameters[:-1], blocking.parameters[:-2])
    is_usual = has_same_inputs and [each.name for each in tail] == _ASYNC_TAIL
    return tail[0].type.rstrip(" *") if is_usual else ""


def _without_export_marks(code: str) -> str:
    """The lines that continue a declaration move left with it."""
    indent = "\n" + " " * len("E2B_API ")
    marked = re.compile(r"^E2B_API ([^;]*;)", re.MULTILINE)
    return marked.sub(lambda found: found[1].replace(indent, "\n"), code)


class Names:
    """Prints names and comments, with a link to each name that has a place in the reference."""

    def __init__(self, pages: list[Page], generated: dict[str, str]) -> None:
        self._places = dict(generated)
        for page in pages:
            self._places[f"<{page.header}>"] = f"../{page.path}"
            for entry in page.entries:
                for name in (*entry.names, *entry.twins):
                    self._places[name] = f"../{page.path}#{entry.anchor}"

    def link(self, name: str) -> str:
        place = self._places.get(name)
        return f"[`{name}`]({place})" if place else f"`{name}`"

    def used_by(self, entry: Entry) -> list[str]:
        """Less those in nearly every declaration, which the index explains."""
        skipped = {*entry.names, "e2b_status", "e2b_error"}
        words = dict.fromkeys(re.findall(r"\be2b_\w+", entry.code))
        return [self.link(word) for word in words if word in self._places and word not in skipped]

    def declaration(self, member: str) -> str:
        """As code, and as a link to the last type that it names, such as a callback's event."""
        places = [self._places[word] for word in re.findall(_NAME, member) if word in self._places]
        return f"[{markdown.code(member)}]({places[-1]})" if places else markdown.code(member)

    def description(self, text: str) -> str:
        """Text from a spec, which can have no markup of its own."""
        return _LONE_NAME.sub(
            lambda name: self.link(name[0]) if name[0] in self._places else name[0],
            markdown.text(text),
        )

    def prose(self, comment: str) -> str:
        paragraphs = (_LIST_ITEM.split(each) for each in re.split(r"\n\s*\n", comment))
        return "\n\n".join("\n- ".join(map(self._line, items)) for items in paragraphs)

    def _line(self, text: str) -> str:
        return _WORD.sub(lambda found: self._word(found[0]), " ".join(text.split()))

    def _word(self, word: str) -> str:
        if re.fullmatch(rf"<e2b/.+>|{_NAME}", word):
            return self.link(word)
        return word if re.fullmatch("`.+`", word) else markdown.text(word)
