"""C++ names. Each follows from a C name alone, so the lock on those holds these too."""

from codegen import names

# What the handwritten part of the layer has taken in namespace e2b, and in each class.
_TYPES = ("Box", "Bytes", "Callback", "Error", "ErrorWith", "Future", "List", "Map", "Omissible")
TAKEN = frozenset([*_TYPES, "Text", "detail", "e2b", "from_json", "std", "to_json"])
TAKEN_IN_CLASS = frozenset(["client", "is_kept", "keep", "native_handle"])

# A group that is not here keeps its noun. So add none whose functions have been released.
_PLURALS = {
    "command": "commands",
    "file": "files",
    "job": "jobs",
    "sandbox": "sandboxes",
    "secret": "secrets",
    "snapshot": "snapshots",
    "template": "templates",
    "terminal": "terminals",
    "tree": "trees",
    "volume": "volumes",
    "workspace": "workspaces",
}


def stem(c_name: str) -> str:
    return c_name.removeprefix("e2b_")


def type_name(c_name: str) -> str:
    """`e2b_job_info` gives `JobInfo`. An underscore that no letter follows stays, so that different
    names stay different."""
    words = stem(c_name).split("_")
    return "".join(each.capitalize() if each[:1].isalpha() else f"_{each}" for each in words)


def function_name(words: str) -> str:
    return names.unreserved(f"n{words}" if words[0].isdigit() else words)


def place(c_name: str, handle: str) -> tuple[str, str]:
    """The group of a handle's function, or "" if it is about the handle itself, and its name."""
    if c_name.startswith(f"{handle}_"):
        return "", function_name(c_name.removeprefix(f"{handle}_"))
    noun, _, verb = stem(c_name).partition("_")
    if verb in ("", "async"):
        return "", function_name(stem(c_name))
    return function_name(_PLURALS.get(noun, noun)), function_name(verb)
