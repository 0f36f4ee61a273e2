"""Bringing files on disk in line with what was generated."""

from pathlib import Path

from codegen.printing import NOTICE

# Each file's contents, or None if it is to go.
Files = dict[Path, bytes | None]


def folder_of(folder: Path, texts: dict[str, str]) -> Files:
    """The texts within the folder, and an end to whatever else was once generated there."""
    leftovers: Files = {path: None for path in folder.rglob("*") if _is_generated(path)}
    return leftovers | {folder / name: text.encode() for name, text in texts.items()}


def differing(files: Files) -> Files:
    """Unchanged files are left alone, so that they are not compiled again."""
    return {path: data for path, data in sorted(files.items()) if _read(path) != data}


def write(files: Files) -> None:
    """Nothing is replaced until all has been written, so that a full disk leaves no mixture."""
    staged: dict[Path, Path] = {}
    try:
        for path, data in files.items():
            if data is not None:
                path.parent.mkdir(parents=True, exist_ok=True)
                staged[path] = path.with_name(f".{path.name}.partial")
                staged[path].write_bytes(data)
        for path in files:
            if path in staged:
                staged.pop(path).replace(path)
            else:
                path.unlink()
    finally:
        for partial in staged.values():
            partial.unlink(missing_ok=True)


def _read(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None


def _is_generated(path: Path) -> bool:
    return NOTICE.encode() in (_read(path) or b"").partition(b"\n")[0]
