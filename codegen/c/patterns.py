"""JSON Schema's regular expressions in POSIX's syntax, which is what the runtime matches."""

import re

from codegen.errors import Place, SpecError

_CLASSES = {"d": "0-9", "w": "A-Za-z0-9_", "s": "[:space:]"}
_TOKEN = re.compile(r"\\.|\[\^?(?:\\.|[^\]\\])*\]|\(\?.|[*+?}]\?|.", re.DOTALL)
_CHARACTER = r"(\\[^A-Za-z0-9]|[^\\])"
_RANGE = re.compile(f"{_CHARACTER}-{_CHARACTER}")
_BRACKET_ITEM = re.compile(rf"{_RANGE.pattern}|\\.|.", re.DOTALL)
_SPECIAL = set(".[]{}()*+?^$|\\")


def to_posix(pattern: str, place: Place) -> str:
    try:
        re.compile(pattern)
        if not pattern.isascii():
            raise ValueError("a letter outside ASCII")
        return "".join(_translate(token) for token in _TOKEN.findall(pattern))
    except (re.error, ValueError) as error:
        raise SpecError(place, f"the pattern {pattern} is not supported: {error}") from None


def _translate(token: str) -> str:
    if token.startswith("[") and len(token) > 1:
        return _bracket(token[1:-1])
    if token.startswith("\\"):
        return _escape(token[1])
    if token == "(?:":
        return "("
    if token.startswith("(?"):
        raise ValueError(f"it has {token}")
    # Whether a repeat is lazy does not change whether the whole matches.
    return token[0]


def _escape(letter: str) -> str:
    if letter.lower() in _CLASSES:
        return f"[{'^' if letter.isupper() else ''}{_CLASSES[letter.lower()]}]"
    if letter.isalnum():
        raise ValueError(f"it has \\{letter}")
    return f"\\{letter}" if letter in _SPECIAL else letter


def _bracket(body: str) -> str:
    """POSIX has no escapes in here: `]` must come first, `^` not first, and `-` last."""
    negation = "^" if body.startswith("^") else ""
    parts = [_bracket_item(item[0]) for item in _BRACKET_ITEM.finditer(body.removeprefix(negation))]
    placed = ("]", "[", "^", "-")
    middle = "".join(part for part in parts if part not in placed)
    first, *last = (part if part in parts else "" for part in placed)
    if not first and not middle and not negation and "".join(last).startswith("^"):
        raise ValueError("a class begins with a literal ^")
    return f"[{negation}{first}{middle}{''.join(last)}]"


def _bracket_item(item: str) -> str:
    if ends := _RANGE.fullmatch(item):
        low, high = ends[1][-1], ends[2][-1]
        if low in "]^-" or high in "[]":
            raise ValueError(f"it has the range {item}")
        return f"{low}-{high}"
    if not item.startswith("\\"):
        return item
    if item[1] in _CLASSES:
        return _CLASSES[item[1]]
    if item[1].isalnum():
        raise ValueError(f"it has {item}")
    return item[1]
