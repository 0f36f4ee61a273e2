"""A coding agent mends a project, and pays little of its context for it."""

import json
import subprocess

from support.agent import attempt
from support.storage import make_tree

MOST_CALLS = 8
MOST_BYTES = 12_000

FILLER = "".join(f"def step_{n}(value):\n    return value + {n}\n\n\n" for n in range(150))
TESTS = """\
import unittest

from shop.basket import total


class Basket(unittest.TestCase):
    def test_a_discount_is_in_percent(self):
        self.assertEqual(total([100, 100], 10), 180)
"""
PROJECT = {
    ".gitignore": "__pycache__/\n",
    "test_basket.py": TESTS,
    "shop/prices.py": f"{FILLER}def discounted(price, off):\n    return price - off\n\n\n{FILLER}",
    "shop/basket.py": (
        "from shop.prices import discounted\n\n\n"
        "def total(prices, off):\n    return discounted(max(prices), off)\n"
    ),
} | {f"shop/parts/part_{n}.py": FILLER for n in range(196)}


def git(folder, *arguments):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    return subprocess.check_output(["git", "-C", folder, *identity, *arguments], text=True)


def test_a_fix_in_two_files_of_200_takes_8_calls_and_12_kb(serve, label, tmp_path):
    make_tree(tmp_path, PROJECT)
    for step in (["init", "-q"], ["add", "."], ["commit", "-qm", "Open the shop"]):
        git(tmp_path, *step)
    server = serve("--root", str(tmp_path), modern=True)
    seen = []

    def call(tool, **arguments):
        named = {"label" if tool == "create_sandbox" else "sandbox": label}
        outcome = attempt(server, tool, named | arguments)
        assert outcome.ran, outcome.text
        blocks = [block["text"] for block in outcome.result["content"]]
        seen.append("".join(blocks))
        return json.loads(blocks[0]), blocks[-1]

    call("create_sandbox", cwd="/home/user/shop")
    assert call("upload", path=".", localPath=".")[0]["files"] == 200
    assert "90 != 180" in call("exec", cmd="python3 -m unittest")[0]["stderr"]

    _, found = call("search_files", pattern=r"\bdiscounted\(")
    assert "shop/basket.py:5:    return discounted(max(prices), off)" in found
    assert "shop/prices.py:601:def discounted(price, off):" in found
    _, lines = call("read_file", path="shop/prices.py", startLine=581, lineCount=40)
    assert "    return price - off\n" in lines

    edits = [
        {"path": "shop/prices.py", "old": "price - off", "new": "price * (100 - off) // 100"},
        {"path": "shop/basket.py", "old": "max(prices), off", "new": "sum(prices), int(off)"},
    ]
    call("edit_file", edits=edits)
    assert call("exec", cmd="python3 -m unittest")[0]["exitCode"] == 0
    assert call("pull", path=".", localPath=".")[0]["conflicts"] == []

    assert git(tmp_path, "status", "--short") == " M shop/basket.py\n M shop/prices.py\n"
    assert "price * (100 - off) // 100" in (tmp_path / "shop/prices.py").read_text()
    assert len(seen) <= MOST_CALLS
    assert len("".join(seen).encode()) <= MOST_BYTES
