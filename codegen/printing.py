"""The templates, and the filters that keep a spec's text from escaping into what they print."""

import functools
import json
from collections.abc import Mapping
from pathlib import Path

import jinja2

from codegen import markdown, names
from codegen.c import text
from codegen.c.types import COMMON

NOTICE = "Generated from spec/ by codegen/. Do not edit: run ./dev regen."

# A template's name, and the values that it takes.
Job = tuple[str, Mapping[str, object]]


def fill_in(template: str, values: Mapping[str, object]) -> str:
    return _environment().get_template(f"{template}.j2").render(values)


def print_files(jobs: Mapping[str, Job]) -> dict[str, str]:
    return {path: _banner(path) + fill_in(*job) for path, job in jobs.items()}


def _banner(path: str) -> str:
    if path.endswith(".cmake"):
        return f"# {NOTICE}\n"
    return f"<!-- {NOTICE} -->\n" if path.endswith(".md") else f"/* {NOTICE} */\n"


def _compact_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


@functools.cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters.update(
        comment=text.comment,
        literal=text.literal,
        long_literal=text.long_literal,
        pointer_to_const=text.pointer_to_const,
        json=_compact_json,
        snake=names.snake,
        private=names.private,
        prose=markdown.text,
        code=markdown.code,
        html=markdown.html,
        without_mentions=markdown.without_mentions,
    )
    environment.globals.update(fill=text.fill, common=COMMON)
    return environment
