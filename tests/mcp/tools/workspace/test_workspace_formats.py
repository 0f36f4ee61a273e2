"""A base and a cache of format 1, made by hand as the manual describes them, still open."""

import hashlib
import zlib

import pytest

from mock_harness import can_confine
from support.storage import make_tree
from support.workspaces import STORE

pytestmark = pytest.mark.skipif(not can_confine(), reason="it names paths outside the home")

ONE = "d00491fd7e5bb6fa28c517a0bb32b8b506539d4d"  # The blob of "1\n".
BASE = rf"""
mkdir d; for f in a d/secret gone foreign; do echo 1 >$f; done; chmod 600 d/secret
git init -q --bare ../maker; store={STORE}; mkdir -m 700 $store $store/objects
GIT_INDEX_FILE=$store/index GIT_OBJECT_DIRECTORY=$store/objects git --git-dir=../maker \
    --work-tree=. add .
cd $store
echo "first $source" >state
printf '%s\0' '40755 d' '100600 d/secret' >modes
printf '%s\0' ./d >folders
printf '%s\0' '{"f" * 40} foreign' >others
printf '%s\0' '100644 {ONE} a' >journal
: >rules; : >repositories; printf old >settings
"""


def hash_of(kind: str, text: str) -> str:
    return hashlib.sha1(f"{kind} {len(text.encode())}\0{text}".encode()).hexdigest()


@pytest.fixture
def based(space):
    space.write({"a": "1\n", "d/secret": "1\n"})
    (space.local / "d/secret").chmod(0o600)
    space.guest.run(f"mkdir {space.remote}")
    space.run(f"source={hash_of('source', str(space.local))}{BASE}")
    return space


def test_a_base_of_format_1_opens(based):
    based.run("echo 2 >a")
    assert based.diff()["text"].endswith("-1\n+2\n")
    result = based.upload()
    assert (result["files"], result["deleted"], result["overwritten"]) == (1, 1, ["a"])
    assert based.run("ls") == "a\nd\nforeign\n"


def test_a_cache_of_format_1_opens(based, root):
    records = [f"/home/user/{based.remote}", "first 50", "old"]
    records += [f"100644 {ONE} 2 0 0 0 - a", "40755 - 0 0 0 0 - d"]
    records += [f"100600 {ONE} 2 0 0 0 - d/secret", f"100644 {ONE} 2 0 0 0 {'f' * 40} foreign"]
    records += [f"100644 {ONE} 2 0 0 0 - gone"]
    text = "".join(f"{record}\0" for record in records).encode()
    name = hash_of("cache", f"{based.guest.id}\0{based.local}\0:{based.remote}")
    make_tree(root, {f"cache/e2b-c/workspaces-v1/{name}": text + b"%08x\0" % zlib.crc32(text)})
    result = based.upload()
    assert (result["files"], result["deleted"]) == (0, 1)
    assert based.operations() == ["files.upload", "process.start"]


@pytest.mark.needs(realAccounts=True)
def test_pruning_takes_only_what_the_base_no_longer_names(space):
    space.write({"a": "1\n", "b": "stays\n"})
    space.upload()
    space.write({"a": "2\n"})
    space.upload()
    # A push renews the contents that it finds in the sandbox, so neither of these may be there.
    old = f"{STORE}/objects/{ONE[:2]}/{ONE[2:]}"
    space.run(f"test -e {old}; rm b; sudo find {STORE} -exec touch -t 200001010000 {{}} +")
    space.upload(exclude=["b"])
    space.run(f"test ! -e {old}")
    assert "-stays" in space.diff()["text"]
