"""Finding spec files: in spec/, in a checkout of either of E2B's repositories, or in any folder."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from codegen import names
from codegen.c.types import COMMON
from codegen.errors import Place, SpecError
from codegen.load.bindings import Bindings, SpecFile
from codegen.model import Host, LeftOut

# cmake/Generate.cmake watches the same folders.
_SPEC_FOLDERS = ("spec", "packages/envd/spec")
_OPENAPI_SUFFIXES = (".yml", ".yaml", ".json")
_OPENAPI_MARK = re.compile(rb"""(?:^|[{,])\s*["']?(?:openapi|swagger)["']?\s*:\s*["']?\d""", re.M)
_PACKAGE = re.compile(r"(?:^|;)\s*package\s+([\w.]+)\s*;", re.MULTILINE | re.ASCII)


@dataclass
class Sources:
    specs: list[SpecFile]
    left_out: list[LeftOut]


def find_specs(bindings: Bindings, folder: Path, checkout: Path | None) -> Sources:
    """`folder` is spec/. What a checkout lacks stays as it is there."""
    sources = Sources(bindings.spec_files(), [])
    hosts = _proto_hosts(sources.specs)
    own = [path for path in _walk(folder) if folder / "kept" not in path.parents]
    _add_strays(
        sources, bindings, folder, own, {folder / top: (top, h) for top, h in hosts.items()}
    )
    if checkout:
        _take_from(sources, bindings, checkout, hosts)
    return sources


def _proto_hosts(specs: list[SpecFile]) -> dict[str, Host]:
    """By the folder that its .proto files are under, the host that is given new ones there."""
    return {spec.top_folder: spec.host for spec in reversed(specs) if spec.is_proto}


def _take_from(
    sources: Sources, bindings: Bindings, checkout: Path, hosts: dict[str, Host]
) -> None:
    if not checkout.is_dir():
        raise SpecError(Place(str(checkout)), "is not a folder")
    ours = sources.specs
    sources.specs = [replace(spec, path=_find(checkout, spec.name) or spec.path) for spec in ours]
    folders = [checkout / each for each in _SPEC_FOLDERS if (checkout / each).is_dir()]
    roots = {
        root: (top, host)
        for top, host in hosts.items()
        for root in (
            [checkout / "spec" / top, checkout / "packages" / top / "spec"]
            if folders
            else [checkout / top, checkout]
        )
    }
    paths = [path for folder in folders or [checkout] for path in _walk(folder)]
    _add_strays(sources, bindings, checkout, paths, roots)
    if sources.specs == ours and not any(_find(checkout, spec.name) for spec in ours):
        wanted = ", ".join(spec.name for spec in ours)
        raise SpecError(Place(str(checkout)), f"has none of these files: {wanted}")
    reason = "The folder that was given lacks this file, so ours stays as it is"
    sources.left_out += [LeftOut(s.name, reason) for s in ours if not _find(checkout, s.name)]


def _find(checkout: Path, file: str) -> Path | None:
    """`envd/process/process.proto` may also be `process/process.proto` or `process.proto`."""
    name = Path(file)
    tails = [Path(*name.parts[start:]) for start in range(len(name.parts))]
    suffixes = [name.suffix, *(_OPENAPI_SUFFIXES if name.suffix in _OPENAPI_SUFFIXES else ())]
    candidates = (
        checkout / folder / tail.with_suffix(suffix)
        for tail in tails
        for folder in (*_SPEC_FOLDERS, ".")
        for suffix in suffixes
    )
    return next((path for path in candidates if path.is_file()), None)


def _walk(top: Path) -> Iterator[Path]:
    for folder, inner, files in os.walk(top):
        inner[:] = sorted(each for each in inner if each[0] != "." and each != "node_modules")
        yield from (Path(folder, each) for each in sorted(files) if each[0] != ".")


def _add_strays(
    sources: Sources,
    bindings: Bindings,
    base: Path,
    paths: list[Path],
    roots: dict[Path, tuple[str, Host]],
) -> None:
    """Takes the .proto files under `roots` that nobody lists, and reports the other specs."""
    taken = {spec.path for spec in sources.specs}
    for path in (each for each in paths if each not in taken and _is_spec(each)):
        root = next((each for each in roots if each in path.parents), None)
        if not root or path.suffix != ".proto":
            reason = "No host in bindings.yml has this file"
            sources.left_out.append(LeftOut(path.relative_to(base).as_posix(), reason))
            continue
        top, host = roots[root]
        name = Path(top, path.relative_to(root)).as_posix()
        if reason := bindings.why_skipped(host, name):
            sources.left_out.append(LeftOut(name, reason))
        elif all(spec.name != name for spec in sources.specs):
            sources.specs.append(SpecFile(name, path, _namespace(path, host), host))


def _is_spec(path: Path) -> bool:
    if path.suffix not in _OPENAPI_SUFFIXES or not path.is_file():
        return path.suffix == ".proto"
    return bool(_OPENAPI_MARK.search(path.read_bytes()))


def _namespace(path: Path, host: Host) -> str:
    """The package `envd.ports.v1` gives `ports`."""
    package = _PACKAGE.search(path.read_text(encoding="utf-8", errors="replace"))
    parts = (
        [each for each in package[1].split(".") if not names.is_version(each)] if package else []
    )
    name = names.member(parts[-1] if parts else path.stem)
    return f"{host.name}_{name}" if name == COMMON else name
