"""Reading Dockerfiles. Nothing here needs a server."""

import pytest

from support.storage import drive

CLEAN = """\
# syntax=docker/dockerfile:1
ARG VERSION=12
FROM debian:${VERSION} AS only
ARG VERSION
ENV A="x y" B=z PATH=/opt:$PATH
ENV OLD two  "words"
WORKDIR /srv/${B}/${UNSET:-app}/$HOME
COPY --chown=me:us --chmod=755 a /b /d/
COPY ["with space", "${B:+to}"]
RUN echo one \\
    # A comment and an empty line do not end it.

    && echo 'two # é' $((1 << 2))
RUN <<EOF
echo "a"

# kept
EOF
RUN ["echo", "it's"]
EXPOSE 80
CMD ["sh","-c","echo a  b"]
"""

STEPS = [
    ["USER", "root"],
    ["WORKDIR", "/"],
    ["ENV", "VERSION", "12"],
    ["ENV", "VERSION", "12"],
    ["ENV", "A", "x y"],
    ["ENV", "B", "z"],
    ["ENV", "PATH", "/opt:$PATH"],
    ["ENV", "OLD", "two  words"],
    ["WORKDIR", "/srv/z/app/$HOME"],
    ["COPY", "a", "/d/", "me:us", "755"],
    ["COPY", "b", "/d/", "me:us", "755"],
    ["COPY", "with space", "to", "", ""],
    ["RUN", "echo one     && echo 'two # é' $((1 << 2))"],
    ["RUN", 'echo "a"\n\n# kept\n'],
    ["RUN", "echo 'it'\"'\"'s'"],
    ["USER", "user"],
]


def in_lower_case(text):
    for keyword in "ARG", "FROM", "AS", "ENV", "WORKDIR", "COPY", "RUN", "EXPOSE", "CMD":
        text = text.replace(f"{keyword} ", f"\t{keyword.lower()}\t ")
    return text


SAVED = {
    "clean": CLEAN.encode(),
    "CRLF and a mark": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "CR": CLEAN.replace("\n", "\r").encode(),
    "UTF-16": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "lower case, indented": in_lower_case(CLEAN).encode(),
    "loose ends": CLEAN.replace("\\\n", "\\ \t\n").replace("/d/", "\\\n/d/ ").strip().encode(),
    "another escape": ("# Escape = `\n" + CLEAN.replace("\\\n", "`\n")).encode(),
    "an indented heredoc": CLEAN.replace("<<", "<<- ", 2)
    .replace("<<-  2", "<< 2")
    .replace("\nEOF", "\n\tEOF ")
    .encode(),
}


@pytest.fixture
def parse(tmp_path):
    def parse(saved):
        (tmp_path / "Dockerfile").write_bytes(saved)
        return drive("parse", tmp_path / "Dockerfile")

    return parse


@pytest.mark.parametrize("form", SAVED)
def test_it_reads_the_same_however_it_was_saved(parse, form):
    report = parse(SAVED[form]).expect()
    assert report.all("step") == STEPS
    assert (report["from"], report["start"]) == ("debian:12", "sh -c 'echo a  b'")
    (warning,) = report.all("warnings")[0]
    assert ": ENV lasts only through the build" in warning
    assert warning.endswith(": A, B, PATH, OLD")


@pytest.mark.parametrize(
    ("lines", "start"),
    [
        (b'ENTRYPOINT ["a"]\nCMD ["x"]\nCMD ["b c", ""]', "a 'b c' ''"),
        (b'CMD b $c\nENTRYPOINT ["a"]', "a /bin/sh -c 'b $c'"),
        (b'ENTRYPOINT a  b\nCMD ["c"]', "a  b"),
        (b"ENTRYPOINT []\nCMD [ -f x ]", "[ -f x ]"),
        (b"CMD []", ""),
    ],
)
def test_entrypoint_and_cmd_combine_as_in_docker(parse, lines, start):
    assert parse(b"FROM x\n" + lines).expect()["start"] == start


def test_what_is_left_out_is_named(parse):
    lines = b"FROM --platform=p x\nRUN --mount=type=cache a\nSHELL x\nADD a.tgz /\nENV A='$b'"
    report = parse(lines).expect()
    assert [" ".join(text.split()[:3]) for text in report.all("warnings")[0]] == [
        "line 1: --platform",
        "line 2: --mount",
        "line 3: SHELL",
        "line 4: a.tgz",
        "line 5: A",
        "line 5: ENV",
    ]
    assert report.all("step")[-2:] == [["USER", "user"], ["WORKDIR", "/home/user"]]


def test_an_e2b_toml_beside_it_is_said_to_go_unread(parse, tmp_path):
    assert parse(b"FROM x\nARG A=1").expect().all("warnings") == [[]]
    (tmp_path / "e2b.toml").write_text("cpu_count = 4")
    (warning,) = parse(b"FROM x").expect().all("warnings")[0]
    assert f"{tmp_path}/e2b.toml is not read" in warning


@pytest.mark.parametrize(
    ("saved", "status", "words"),
    [
        (b"FROM a\nRUN b \\\n c\n\nfrom d", "unsupported", "line 5: a second FROM"),
        (b"FROM a\nCOPY --from=b c d", "unsupported", "line 2: --from"),
        (b"FROM a\nADD https://example.com/b c", "unsupported", "line 2: a URL"),
        (b"FROM a\nCOPY --chmod=u+x b c", "unsupported", "line 2: --chmod=u+x"),
        (b"FROM scratch", "unsupported", "line 1: FROM scratch"),
        (b"FROM $IMAGE", "invalid_argument", "line 1: $IMAGE needs an ARG"),
        (b"# only\n", "invalid_argument", "no FROM"),
        (b"RUN a\nFROM b", "invalid_argument", "line 1: RUN cannot come before"),
        (b"FROM a\nRUN b\n && c", "invalid_argument", "line 3: && is not an instruction"),
        (b"FROM a\nRUN <<EOF\nb\n EOF", "invalid_argument", "line 2: the heredoc is not closed"),
        (b'FROM a\nENV B="c', "invalid_argument", 'line 2: a " is not closed'),
        (b"FROM a\nENV B=c d", "invalid_argument", "line 2: d has no value"),
        (b"FROM a\nCOPY b", "invalid_argument", "line 2: COPY needs a source"),
        (b"FROM a\nCOPY ../b c", "invalid_argument", "line 2: ../b is outside"),
        (b"FROM a\nCOPY --what b c", "invalid_argument", "line 2: the flag --what"),
        (b"FROM a\nRUN caf\xe9", "invalid_argument", "line 2: this is not UTF-8"),
        (b"FROM a\nENV A=a\n" + b"ENV A=$A$A\n" * 64, "limit", "line 26: its variables"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_its_line(parse, saved, status, words):
    parse(saved).expect(status, words)
