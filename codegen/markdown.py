"""Text from a spec as Markdown, in which it can begin no markup and end no table cell."""

import re
from html import escape

# An underscore within a word is no emphasis, and most of ours are within words.
_MARKUP = re.compile(r"[\\`*\[\]<>|&~$]|(?<![A-Za-z0-9])_|_(?![A-Za-z0-9])|^[#+=-]")


def text(raw: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", _one_line(raw))


def code(raw: str) -> str:
    """A code span has no escapes, but for the bar within a table."""
    content = _one_line(raw).replace("\\|", "\\ |").replace("|", "\\|")
    fence = "`" * (1 + max(map(len, re.findall("`+", content)), default=0))
    return f"{fence} {content} {fence}" if "`" in content else f"`{content}`"


def html(raw: str) -> str:
    """For inside a tag, where Markdown is not read."""
    return escape(_one_line(raw), quote=False)


def without_mentions(markup: str) -> str:
    """For a report, so that posting `@name` notifies nobody. What is copied from it has a space
    that cannot be seen."""
    return markup.replace("@", "@&#8203;")


def _one_line(raw: str) -> str:
    return " ".join("".join(each if each.isprintable() else " " for each in raw).split())
