"""How the guest program is started."""

import json
import os
import sys
from collections.abc import Mapping
from pathlib import Path

from .skeleton import ROOTS_PATH

PYTHON = os.path.realpath(sys.executable)
CODE = str(Path(__file__).resolve().parent.parent / "guest")

_BOOTSTRAP = "import sys; sys.path.append(sys.argv[1]); import guest.main; guest.main.main()"


def arguments(code: str) -> list[str]:
    return [PYTHON, "-ISBc", _BOOTSTRAP, os.path.dirname(code)]


def environment(plan: Mapping[str, object]) -> dict[str, str]:
    return {"LC_ALL": "C.UTF-8", "PATH": ROOTS_PATH, "PLAN": json.dumps(plan)}
