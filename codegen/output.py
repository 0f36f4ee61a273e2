"""Bringing a folder in line with the rendered files."""

from pathlib import Path

from codegen.render import BANNER


def stale_paths(directory: Path, files: dict[str, str]) -> list[str]:
    """Those that differ, are missing, or were generated once and no longer are."""
    differing = [name for name, text in files.items() if _read(directory / name) != text.encode()]
    present = (path.relative_to(directory).as_posix() for path in directory.rglob("*.[ch]"))
    leftovers = [
        name
        for name in present
        if name not in files and _read(directory / name).startswith(BANNER.encode())
    ]
    return sorted(differing + leftovers)


def write(directory: Path, files: dict[str, str]) -> None:
    """Leaves unchanged files alone, so that they are not compiled again."""
    for name in stale_paths(directory, files):
        path = directory / name
        if name not in files:
            path.unlink()
            continue
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_name(f".{path.name}.partial")
        partial.write_bytes(files[name].encode())
        partial.replace(path)


def _read(path: Path) -> bytes:
    return path.read_bytes() if path.is_file() else b""
