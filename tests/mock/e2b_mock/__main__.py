"""Runs the mock from a checkout that has not been built. Otherwise bin/e2b-mock starts it."""

import sys
from pathlib import Path

from .cli import main

sys.exit(main(Path(__file__).resolve().parents[3] / "spec", "(unbuilt)"))
