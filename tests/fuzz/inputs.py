"""A target's inputs as they are kept in the tree: one file, with a line for each, percent-encoded.

corpus/ has the fewest inputs that reach all that fuzzing has reached. findings/ has those that once
showed a fault, each under a comment.
"""

import hashlib
import string
from collections.abc import Iterable
from pathlib import Path
from urllib.parse import quote_from_bytes, unquote_to_bytes

HERE = Path(__file__).parent
TARGETS = sorted(source.stem for source in (HERE / "targets").glob("*.c"))

_PLAIN = string.punctuation.replace("%", "").replace("#", "")


def kept(folder: str, target: str) -> list[bytes]:
    path = HERE / folder / f"{target}.txt"
    lines = path.read_text().splitlines() if path.exists() else []
    return [unquote_to_bytes(line) for line in lines if line and not line.startswith("#")]


def keep_corpus(target: str, inputs: Iterable[bytes]) -> None:
    lines = sorted(quote_from_bytes(each, _PLAIN) + "\n" for each in inputs if each)
    (HERE / "corpus" / f"{target}.txt").write_text("".join(lines))


def as_files(inputs: Iterable[bytes], folder: Path) -> list[Path]:
    folder.mkdir(parents=True, exist_ok=True)
    files = {folder / hashlib.sha1(each).hexdigest(): each for each in inputs}
    for path, content in files.items():
        path.write_bytes(content)
    return list(files)
