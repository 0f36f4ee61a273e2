"""Reads multipart/form-data as a stream. aiohttp's reader drops a filename's leading slash."""

import re
from collections.abc import AsyncIterator
from dataclasses import dataclass

from ..web.reader import Reader, header_fields

_PARAMETER = re.compile(r';\s*([^\s=;]+)\s*=\s*(?:"((?:\\.|[^"\\])*)"|([^\s;]*))')


@dataclass
class Part:
    name: str
    filename: str
    content: AsyncIterator[bytes]


async def parts(content_type: str, chunks: AsyncIterator[bytes]) -> AsyncIterator[Part]:
    """Raises ValueError or EOFError if the body is malformed."""
    boundary = _parameters(content_type).get("boundary")
    if not boundary:
        raise ValueError("the Content-Type has no boundary")
    delimiter = b"\r\n--" + boundary.encode()
    reader = Reader(chunks, start=b"\r\n")
    await _skip(reader.until(delimiter))
    while await reader.exactly(2) != b"--":
        lines = []
        while line := await reader.line():
            lines.append(line)
        headers = {name.lower(): value for name, value in header_fields(lines)}
        disposition = _parameters(headers.get("content-disposition", ""))
        content = reader.until(delimiter)
        yield Part(disposition.get("name", ""), disposition.get("filename", ""), content)
        await _skip(content)


def _parameters(header: str) -> dict[str, str]:
    found = _PARAMETER.findall(header)
    return {key.lower(): bare or re.sub(r'\\([\\"])', r"\1", quoted) for key, quoted, bare in found}


async def _skip(pieces: AsyncIterator[bytes]) -> None:
    async for _ in pieces:
        pass
