"""The Homebrew formula, which installs from the archives."""

import json
import os
from string import Template

from .archives import checksum
from .model import HERE, LICENCES, OUT, VERSION, Target

_PROCESSORS = {"arm64": "arm", "x86_64": "intel"}


def _download(target: Target) -> str:
    folder = os.environ.get("E2B_RELEASE_URL", OUT.as_uri()).removesuffix("/")
    return (
        f"    on_{_PROCESSORS[target.processor]} do\n"
        f'      url "{folder}/{target.archive.name}"\n'
        f'      sha256 "{checksum(target.archive)}"\n'
        "    end\n"
    )


def write(targets: list[Target]) -> None:
    blocks = [
        f"  on_{system} do\n{downloads}  end\n"
        for system in ("macos", "linux")
        if (downloads := "".join(_download(each) for each in targets if each.system == system))
    ]
    if blocks:
        template = Template((HERE / "files" / "formula.rb.in").read_text())
        facts = {"version": VERSION, "licences": json.dumps(LICENCES)}
        (OUT / "e2b-c.rb").write_text(template.substitute(facts, downloads="\n".join(blocks)))
