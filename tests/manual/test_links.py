"""Each link in the manual, and each mention of a page in the source, leads somewhere."""

import functools
import re
from pathlib import Path

from support.programs import ROOT

README = ROOT / "README.md"
SOURCE = ["cmake", "codegen", "examples", "packaging", "runtime", "scripts", "spec", "src"]


@functools.cache
def prose(page: Path):
    """Less its blocks of code, where a lambda looks like a link and a comment like a heading."""
    return re.sub(r"^```.*?^```", "", page.read_text(), flags=re.DOTALL | re.MULTILINE)


@functools.cache
def anchors(page: Path):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(origin: Path, address: str):
    path, _, anchor = address.partition("#")
    target = origin.parent / path if path else origin
    return target.exists() and (not anchor or anchor in anchors(target))


def test_links_in_the_manual():
    links = {
        (page, address)
        for page in (README, *(ROOT / "docs").rglob("*.md"))
        for address in re.findall(r"(?<!\\)\]\((?!https:)([^)]*)\)", prose(page))
    }
    assert (README, "docs/sdk.md") in links
    assert [link for link in links if not leads_somewhere(*link)] == []


def test_mentions_in_the_source():
    files = [path for folder in SOURCE for path in (ROOT / folder).rglob("*") if path.is_file()]
    mentions = {
        (path, address.decode())
        for path in (ROOT / "dev", *files)
        if path.suffix != ".pyc"
        for address in re.findall(rb"(?<![\w/])docs/[\w/-]+\.md(?:#[\w-]+)?", path.read_bytes())
    }
    assert mentions
    assert [each for each in mentions if not leads_somewhere(README, each[1])] == []


def test_the_readme_lists_every_page():
    pages = [f"docs/{page.name}" for page in (ROOT / "docs").glob("*.md")]
    assert [page for page in pages if f"({page})" not in prose(README)] == []
