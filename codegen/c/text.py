"""Text from a spec as C comments and literals, out of which it cannot break."""

import re
import textwrap

WIDTH = 100

_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n"}


def _escaped(text: str) -> list[str]:
    """A piece for each byte. Octal, because a hex escape would swallow the digits after it."""
    pieces = []
    previous = ""
    for byte in text.encode(errors="replace").replace(b"\0", b"\xc0\x80"):
        character = chr(byte)
        if character == "?" and previous == "?":
            pieces.append("\\?")
        else:
            pieces.append(
                _ESCAPES.get(character, character if 32 <= byte < 127 else f"\\{byte:03o}")
            )
        previous = character
    return pieces


def literal(text: str) -> str:
    return f'"{"".join(_escaped(text))}"'


def long_literal(text: str, indent: int) -> str:
    """A literal over several lines, broken after a space or a comma where there is one."""
    room = WIDTH - indent - len('"",')
    lines = [""]
    for word in re.findall(r"[^ ,]*[ ,]?", text):
        escaped = "".join(_escaped(word))
        if lines[-1] and len(lines[-1]) + len(escaped) > room:
            lines.append("")
        lines[-1] += escaped
    return f"\n{' ' * indent}".join(f'"{line}"' for line in lines)


def comment(text: str, indent: int = 0) -> str:
    """The caller indents the first line."""
    safe = "".join(character if character.isprintable() else " " for character in text)
    # A space splits comment marks and trigraphs, and a backslash must not end a line.
    safe = re.sub(r"\*(?=/)|/(?=\*)|\?(?=\?)", r"\g<0> ", safe)
    safe = re.sub(r"\\(?= |$)", "(backslash)", safe)
    lines = textwrap.wrap(
        safe, WIDTH - indent - len("/*  */"), break_long_words=False, break_on_hyphens=False
    )
    return "/* " + f"\n{' ' * indent} * ".join(lines) + " */"


def fill(opening: str, items: list[str], closing: str, indent: int = 0) -> str:
    """Items with commas between, wrapped to line up after `opening`."""
    margin = indent + len(opening) if indent + len(opening) < WIDTH // 2 else indent + 4
    lines = [" " * indent + opening]
    for index, item in enumerate(items):
        piece = item + (closing if index == len(items) - 1 else ",")
        glue = " " if index > 0 else ""
        if len(lines[-1] + glue + piece) > WIDTH and (index > 0 or margin < len(lines[-1])):
            lines.append(" " * margin + piece)
        else:
            lines[-1] += glue + piece
    return "\n".join(lines)[indent:]


def declare(c_type: str, name: str) -> str:
    return c_type + name if c_type.endswith("*") else f"{c_type} {name}"


def pointer_to_const(c_type: str) -> str:
    return f"{c_type}const *" if c_type.endswith("*") else f"const {c_type} *"
