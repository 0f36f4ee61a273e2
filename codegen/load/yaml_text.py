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
_Loader: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def compose(path: Path) -> Any:
    file = str(path)
    try:
        text = _as_yaml(_decoded(path.read_bytes()))
        _check_depth(text, file)
        return _Loader(text).get_single_node()
    except OSError as error:
        raise SpecError(Place(file), f"cannot be read: {error.strerror}") from None
    except UnicodeError:
        raise SpecError(Place(file), "is not UTF-8") from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 0
        raise SpecError(Place(file, line), f"invalid YAML: {error.problem}") from None
    except yaml.YAMLError as error:
        raise SpecError(Place(file), f"invalid YAML: {str(error).splitlines()[0]}") from None


def _decoded(data: bytes) -> str:
    return data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")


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
