"""In random trees with random rules, our choice is git's. E2B_CHOICE_SEEDS asks for more trees."""

import os
import random

import pytest

from support.choosing import choices_in, split_names
from support.storage import make_tree

NAMES = [
    *("a", "b", "a.log", "a-", "a0", "build", ".env", "-rf", "two words", "end ", "#c", "!d", "*"),
    *("[e]", "back\\slash", ":f", ":(top)", "new\nline", "\x1b[0m", "żółć", os.fsdecode(b"\xe9")),
]
SHAPES = ["{}", "{}", "{}/", "/{}", "{}/{}", "**/{}", "{}/**", "{}/*", "{}/**/{}", "*/{}", "{} "]
WILDCARDS = ["*", "*.log", "?", "[a-b]*", "[!a]", ".*", "a*"]
SEEDS = range(int(os.environ.get("E2B_CHOICE_SEEDS", "2")))
TREES_PER_SEED = 6


def random_rules(chance, names):
    def word():
        if chance.random() < 0.25:
            return chance.choice(WILDCARDS)
        name = chance.choice(names)
        escaped = "".join("\\" * (letter in "\\#!*[ ") + letter for letter in name)
        return escaped if chance.random() < 0.8 else name

    return [
        "!" * (chance.random() < 0.3) + chance.choice(SHAPES).format(word(), word())
        for _ in range(chance.randint(1, 3))
    ]


def random_ignore_file(chance, names):
    ending = chance.choice(["\n", "\r\n"])
    lines = random_rules(chance, names) + chance.choice([[], ["", "# a"]])
    chance.shuffle(lines)
    return chance.choice(["", "\ufeff"]) + ending.join(lines) + chance.choice(["", ending])


def grow(chance, names, folder, depth):
    folder.mkdir(parents=True)
    if chance.random() < 0.4:
        make_tree(folder, {".gitignore": random_ignore_file(chance, names)})
    for name in chance.sample(names, chance.randint(0 if depth else 4, 5)):
        kind = chance.random()
        if kind < 0.45 and depth < 3:
            grow(chance, names, folder / name, depth + 1)
        elif kind < 0.55:
            (folder / name).symlink_to(chance.choice(names))
        else:
            (folder / name).touch()


def is_file(path):
    return path.is_symlink() or path.is_file()


def random_project(machine, chance, name):
    """A repository, or a folder in one, with some files tracked and some of those deleted."""
    names = chance.sample(NAMES, 6)
    top = machine.top / name
    grow(chance, names, top, 0)
    directories = sorted(path for path in top.rglob("*") if not is_file(path))
    folder = chance.choice([top, top, *directories[:3]])
    tracked = [path for path in sorted(top.rglob("*")) if is_file(path) and chance.random() < 0.2]
    listed = b"".join(os.fsencode(path.relative_to(top)) + b"\0" for path in tracked)
    machine.shell(top, "git init -q && git update-index --add -z --stdin", stdin=listed)
    make_tree(top, {".git/info/exclude": random_ignore_file(chance, names)})
    for path in tracked[::4]:
        path.unlink()
    return folder


def ask_git(machine, folder, options):
    listed = split_names(machine.shell(folder, f"git ls-files -z {options}"))
    return sorted(name for name in listed if is_file(folder / name))


def not_ignored(machine, folder, directories):
    asked = b"".join(os.fsencode(f"./{name}\0") for name in directories)
    ignored = machine.shell(folder, "git check-ignore --no-index -z --stdin || :", stdin=asked)
    return {name for name in directories if f"./{name}" not in split_names(ignored)}


@pytest.mark.parametrize("seed", SEEDS)
def test_our_choice_is_that_of_git(machine, seed):
    chance = random.Random(seed)
    make_tree(machine.top, {"home/.config/git/ignore": "\n".join(chance.sample(NAMES[:7], 2))})
    folders = [random_project(machine, chance, f"r{number}") for number in range(TREES_PER_SEED)]
    choices = choices_in(machine.drive(*folders).expect())
    for folder, choice in zip(folders, choices, strict=True):
        assert sorted(choice.files) == ask_git(machine, folder, "-co --exclude-standard")
        directories = [
            str(path.relative_to(folder))
            for path in folder.rglob("*")
            if not is_file(path) and ".git" not in path.parts
        ]
        wanted = not_ignored(machine, folder, directories)
        tracked = split_names(machine.shell(folder, "git ls-files -z"))
        wanted |= {name for name in directories for one in tracked if one.startswith(f"{name}/")}
        assert set(choice.directories) == wanted

        # The sandbox's side has no index of the user's, and nor has a machine with no git.
        unindexed = machine.shell(folder, "GIT_INDEX_FILE=none git ls-files -zo --exclude-standard")
        seen = machine.untracked_by_script(folder, choice.rules, machine.top / "no index")
        assert [name for name in seen if name[-1] != "/"] == sorted(split_names(unindexed))
    assert sorted(machine.choose(folder, PATH="/nowhere").files) == sorted(split_names(unindexed))


@pytest.mark.parametrize("seed", SEEDS)
def test_exclude_is_read_as_git_reads_it(machine, seed):
    chance = random.Random(seed)
    names = chance.sample(NAMES, 6)
    patterns = random_rules(chance, names) + random_rules(chance, names)
    folders = [machine.top / f"p{number}" for number in range(3)]
    for folder in folders:
        grow(chance, names, folder, 0)
    choices = choices_in(
        machine.drive(*(f"--exclude={one}" for one in patterns), *folders).expect()
    )
    make_tree(machine.top, {"patterns": "\n".join(patterns)})
    for folder, choice in zip(folders, choices, strict=True):
        machine.shell(folder, "git init -q")
        allowed = ask_git(machine, folder, "-o -X ../patterns")
        listed = ask_git(machine, folder, "-o --exclude-standard")
        assert sorted(choice.files) == [name for name in listed if name in allowed]
        seen = machine.untracked_by_script(folder, choice.rules, machine.top / "no index")
        assert [name for name in seen if name[-1] != "/"] == sorted(choice.files)
        assert {name[:-1] for name in seen if name[-1] == "/"} == set(choice.directories)
