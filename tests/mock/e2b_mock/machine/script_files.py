"""Lays out the mock's own programs, which lose their modes when the mock is installed."""

from collections.abc import Mapping
from pathlib import Path


def script(name: str) -> str:
    return (Path(__file__).with_name("scripts") / f"{name}.sh").read_text()


def write_files(folder: Path, files: Mapping[str, str]) -> str:
    """Makes a folder that every account can read, whatever the umask, and returns its path."""
    folder.mkdir()
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text)
    for path in (folder, *folder.rglob("*")):
        path.chmod(0o755)
    return str(folder)
