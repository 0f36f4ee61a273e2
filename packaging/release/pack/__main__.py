"""Usage: python3 -m pack CACHE TARGET... It replaces build/release/."""

import shutil
import sys
from pathlib import Path

from . import archives, bundle, contents, homebrew, npm
from .model import OUT, ROOT, Target


def main(cache: Path, targets: list[Target]) -> None:
    shutil.rmtree(OUT, ignore_errors=True)
    OUT.mkdir(parents=True)
    for target in targets:
        files = contents.gather(target, cache)
        write = archives.write_zip if target.system == "windows" else archives.write_tar
        write(target.archive, archives.under(target.stem, files))
        npm.write_programs(target, files)
        bundle.write(target, files)
    npm.write_launcher(targets)
    homebrew.write(targets)
    made = sorted(path for path in OUT.rglob("*") if path.is_file())
    sums = [f"{archives.checksum(path)}  {path.relative_to(OUT)}\n" for path in made]
    (OUT / "SHA256SUMS").write_text("".join(sums))
    print(*(path.relative_to(ROOT) for path in made), sep="\n")


main(Path(sys.argv[1]), [Target(*name.split("-")) for name in sys.argv[2:]])
