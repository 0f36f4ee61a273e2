"""The files in releases/. Each line is a fact, as `SUBJECT: VALUE`."""

from pathlib import Path

RELEASES = Path(__file__).with_name("releases")

Facts = dict[str, str]


def read(path: Path) -> Facts:
    lines = path.read_text().splitlines()
    return dict(line.split(": ", 1) for line in lines if line and not line.startswith("#"))


def write(path: Path, facts: Facts) -> None:
    path.write_text("".join(f"{subject}: {value}\n" for subject, value in facts.items()))


def records_of(part: str) -> dict[str, Facts]:
    """By version. A release's record has only what the earlier ones lack."""
    corrected = read(RELEASES.with_name("corrections.txt"))
    return {
        path.parent.name: {name: corrected.get(name, value) for name, value in read(path).items()}
        for path in sorted(RELEASES.glob(f"*/{part}.txt"))
    }


def _holds(subject: str, promised: str, today: str) -> bool:
    """Three kinds of value are sets of words, which may move in the caller's favour."""
    before, after = set(promised.split()), set(today.split())
    if subject.startswith("header "):
        return before <= after
    if subject.startswith("values "):
        return before <= after or after == {"*"}
    if subject.startswith("required "):
        return after - {"-"} <= before
    return promised == today


def breaks(promised: Facts, today: Facts) -> list[str]:
    return [
        f"{subject} was <{value}>, and is <{today[subject]}>"
        if subject in today
        else f"{subject} is lost"
        for subject, value in promised.items()
        if subject not in today or not _holds(subject, value, today[subject])
    ]
