from pathlib import Path

import pytest

import support.mcp
from slow.regen.copies import Copy


@pytest.fixture
def copy(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Copy:
    made = Copy(tmp_path / "a copy")
    monkeypatch.setattr(support.mcp, "BUILD", made.build_folder)
    return made
