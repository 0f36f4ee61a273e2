"""A YAML or JSON file as PyYAML's nodes, which keep their lines."""

import json
import re
from pathlib import Path
from typing import Any

import yaml

from codegen.errors import Place, SpecError

# libyaml's composer recurses in C, and would overflow the stack.
_DEEPEST = 200
_JSON_ESCAPE = re.compile(r"\\ud[89ab]..\\ud[c-f]..|\\.", re.IGNORECASE)
_CAUSES = {
    r"^ *\t": "a tab in its indentation",
    r"\xa0": "a no-break space",
    r"^```": "a Markdown fence",
    r"^(<{7}|={7}|>{7})": "a merge conflict's marker",
    r"^\s*//": "a comment that begins with //",
}
_Loader: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def compose(path: Path) -> Any:
    """None if the file is empty."""
    file, text = str(path), _as_yaml(_read(path))
    try:
        _check_depth(text, file)
        return _Loader(text).get_single_node()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 0
        problem = f"invalid YAML: {error.problem}{_likely_cause(text, line)}"
        raise SpecError(Place(file, line), problem) from None
    except yaml.YAMLError as error:
        raise SpecError(Place(file), f"invalid YAML: {str(error).splitlines()[0]}") from None


def _read(path: Path) -> str:
    try:
        data = path.read_bytes()
        return data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except OSError as error:
        raise SpecError(Place(str(path)), f"cannot be read: {error.strerror}") from None
    except UnicodeError:
        raise SpecError(Place(str(path)), "is not UTF-8") from None


def _likely_cause(text: str, line: int) -> str:
    """libyaml may stop a line after the fault, and does not say what it met."""
    nearby = list(enumerate(text.splitlines(), 1))[max(line - 2, 0) : line]
    for number, content in nearby:
        for pattern, cause in _CAUSES.items():
            if re.search(pattern, content):
                return f" (line {number} has {cause})"
    return ""


def _as_yaml(text: str) -> str:
    """JSON is YAML, but for its tabs and its escaped pairs of surrogates."""
    if not re.match(r'\s*\{\s*"', text):
        return text
    return _JSON_ESCAPE.sub(_joined, text.replace("\t", " "))


def _joined(escape: re.Match[str]) -> str:
    is_pair = re.fullmatch(r"(\\u[0-9a-fA-F]{4}){2}", escape[0])
    return str(json.loads(f'"{escape[0]}"')) if is_pair else escape[0]


def _check_depth(text: str, file: str) -> None:
    loader, depth = _Loader(text), 0
    while event := loader.get_event():
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > _DEEPEST:
            place = Place(file, event.start_mark.line + 1)
            raise SpecError(place, f"it is nested more than {_DEEPEST} deep")
