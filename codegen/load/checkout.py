"""Finding E2B's files in a checkout of either of its repositories, or in a plain folder."""

from dataclasses import replace
from pathlib import Path

from codegen.errors import Place, SpecError
from codegen.load.bindings import SpecFile

# cmake/Generate.cmake watches the same folders.
_FOLDERS = ("spec", "packages/envd/spec", ".")
_OPENAPI_SUFFIXES = (".yml", ".yaml", ".json")


def take_from(checkout: Path, specs: list[SpecFile]) -> list[SpecFile]:
    """Those that it lacks stay as they are."""
    if not checkout.is_dir():
        raise SpecError(Place(str(checkout)), "is not a folder")
    found = [_find(checkout, Path(spec.name)) for spec in specs]
    if not any(found):
        wanted = ", ".join(spec.name for spec in specs)
        raise SpecError(Place(str(checkout)), f"has none of these files: {wanted}")
    return [replace(spec, path=path or spec.path) for spec, path in zip(specs, found, strict=True)]


def _find(checkout: Path, name: Path) -> Path | None:
    """`envd/process/process.proto` may also be `process/process.proto` or `process.proto`."""
    tails = [Path(*name.parts[start:]) for start in range(len(name.parts))]
    suffixes = [name.suffix, *(_OPENAPI_SUFFIXES if name.suffix in _OPENAPI_SUFFIXES else ())]
    candidates = (
        checkout / folder / tail.with_suffix(suffix)
        for folder in _FOLDERS
        for tail in tails
        for suffix in suffixes
    )
    return next((path for path in candidates if path.is_file()), None)
