"""Building from a Dockerfile and a directory."""

import base64
import io
import tarfile
import uuid
from pathlib import Path

import pytest

from support.scripted import reply
from support.storage import drive, make_tree


@pytest.fixture
def build(mock, tmp_path):
    """Builds the lines with `tmp_path / "context"`, in the user's home."""
    (tmp_path / "context").mkdir()

    def build(lines, *flags, name="built", dockerfile="Dockerfile", **variables):
        make_tree(tmp_path, {dockerfile: f"FROM debian\nWORKDIR /home/user\n{lines}"})
        arguments = tmp_path / dockerfile, name, tmp_path / "context", *flags
        return drive("build", *arguments, variables=mock.variables | variables)

    return build


@pytest.fixture
def fresh_file(tmp_path, build):
    """One that the mock cannot have yet."""
    make_tree(tmp_path, {"context/fresh": uuid.uuid4().hex})


def uploads(mock):
    return [one for one in mock.get("/_mock/requests") if one["host"] == "upload"]


def names_in(upload):
    sent = io.BytesIO(base64.b64decode(upload["bodyBase64"]))
    with tarfile.open(fileobj=sent, mode="r:gz") as archive:
        return archive.getnames()


def started(mock):
    return [one["json"] for one in mock.get("/_mock/requests", operation="templates.startBuild")]


def test_the_hashes_are_those_of_e2bs_own_sdk(mock, build, tmp_path):
    entries = {
        ".dockerignore": "**/*.log\n",
        "app/a.txt": "hello\n",
        "app/link": Path("a.txt"),
        "app/sub.txt": "",
        "app/sub/run.sh": "echo hi\n",
        "app/x.log": "ignored",
    }
    context = make_tree(tmp_path / "context", entries)
    for path in context, *context.rglob("*"):
        path.chmod(0o755 if path.is_dir() or path.name == "run.sh" else 0o644)
    # The mock is kept from copying, since these paths are outside its sandbox's home.
    mock.fault("templates.startBuild", "reply", status=400)
    build("COPY app/a.txt /a.txt\nCOPY app /srv/\nCOPY . /x").expect("invalid_argument")
    links = mock.get("/_mock/requests", operation="templates.getBuildUploadLink")
    assert [link["path"].rpartition("/")[2] for link in links] == [
        "06cac0fdf874c087d6ee6a382eadae9acf288aa928571a3b35051bf9d4c7c518",
        "74dba2a77491d1beeb7667cbac9b47dd13958b055492c475ae02c8c1544b4ba6",
        "afda71d081b600922a40b90db4bdd6373fb55b70720a3a1b83f4d36cd976aff8",
    ]
    names = " ".join(names_in(uploads(mock)[1]))
    assert names == "app app/a.txt app/link app/sub app/sub.txt app/sub/run.sh"


def test_paths_are_sorted_as_utf16_is(mock, build, tmp_path):
    names = ["é", "\U0001f600", "\uff5a"]
    make_tree(tmp_path / "context", dict.fromkeys(names, ""))
    build("COPY ? sorted/", "--skip-cache").expect()
    assert names_in(uploads(mock)[0]) == names


def test_hidden_files_and_exceptions_arrive_though_the_dockerfile_is_ignored(mock, build, tmp_path):
    entries = dict.fromkeys([".cfg/s.json", "x.log", "keep.log", "src/a.c", "src/b.h"], "")
    rules = "*.log\n!keep.log\nDockerfile\n.dockerignore\nsrc/*.h"
    make_tree(tmp_path / "context", entries | {".dockerignore": rules})
    lines = 'COPY . app/\nCOPY *.log src/?.* two/\nCMD ["sh", "-c", "echo \'a  b\' >said"]'
    build(lines, name="ignoring", dockerfile="context/Dockerfile").expect()
    found = mock.create("ignoring").run("cat said; find app two -type f | LC_ALL=C sort")
    assert found.splitlines() == [
        "a  b",
        "app/.cfg/s.json",
        "app/keep.log",
        "app/src/a.c",
        "two/a.c",
        "two/keep.log",
    ]
    assert started(mock)[0]["readyCmd"] == "sleep 20"


@pytest.mark.needs(realAccounts=True)
def test_a_heredoc_takes_its_owner(mock, build):
    lines = "COPY --chown=user <<A /opt/given\nA\nCOPY <<B /opt/kept\nB\n"
    build(lines, name="owned").expect()
    assert mock.create("owned").run("stat -c %U /opt/given /opt/kept") == "user\nroot\n"


def test_heredocs_do_what_they_do_in_docker(mock, build):
    lines = """\
ENV NAME=world
COPY --chmod=754 <<EOF <<'RAW' "it's new/"
$NAME \\$NAME $(echo no) `echo no`
EOF
$NAME E2B_HEREDOC
RAW
RUN <<END
#!/bin/sh
echo "$0" | grep -v bash >/dev/null && echo script >ran
END
RUN cat <<-A >>ran && cat <<B >>ran
\tfirst
\tA
second
B
"""
    build(lines, name="heredocs").expect()
    found = mock.create("heredocs").run("cat ran; cd it*; cat EOF RAW; stat -c %a EOF")
    assert found.splitlines() == [
        *("script", "first", "second"),
        *("world $NAME $(echo no) `echo no`", "$NAME E2B_HEREDOC", "754"),
    ]


@pytest.mark.usefixtures("fresh_file")
def test_an_upload_has_a_length_and_the_links_headers_but_no_key(mock, build):
    mock.configure(demandsUploadHeaders=True)
    mock.fault("*", "reply", status=503, path="/_mock/uploads/*")
    build("COPY fresh .").expect()
    _, retried = uploads(mock)
    assert retried["headers"]["content-length"] == str(retried["bodySize"])
    usual = {"host", "accept", "user-agent", "content-length"}
    assert set(retried["headers"]) - usual == {"x-mock-blob-type"}

    build("COPY fresh .").expect()
    assert len(uploads(mock)) == 2
    build("COPY fresh .", "--skip-cache").expect()
    assert (len(uploads(mock)), started(mock)[-1]["force"]) == (3, True)


@pytest.mark.usefixtures("fresh_file")
def test_an_upload_goes_through_the_proxy(mock, build, host):
    link = {"present": False, "url": "http://localhost:1/store?signature=s3cr3t-s3cr3t"}
    mock.fault("templates.getBuildUploadLink", "reply", status=201, body=link)
    host.script(reply(403, b"no such URL: /store?signature=s3cr3t-s3cr3t"))
    report = build("COPY fresh .", http_proxy=host.url, no_proxy="127.0.0.1")
    assert "s3cr3t" not in report.expect("permission", "cannot send fresh: no such")["message"]
    assert [(one.method, one.target) for one in host.requests] == [("PUT", link["url"])]
    assert started(mock) == []


@pytest.mark.usefixtures("fresh_file")
def test_a_link_that_is_not_http_is_refused(mock, build, tmp_path):
    link = {"present": False, "url": (tmp_path / "written").as_uri()}
    mock.fault("templates.getBuildUploadLink", "reply", status=201, body=link)
    build("COPY fresh .").expect("invalid_argument", "must begin with https://")
    assert not (tmp_path / "written").exists()


def test_a_failure_names_its_line_after_the_whole_log(build):
    report = build("RUN seq 250\n\nRUN echo last; exit 3")
    report.expect("server", "the build failed at line 5: ")
    printed = [text.split()[1] for [text] in report.all("log") if text.startswith("[stdout]")]
    assert printed == [*map(str, range(1, 251)), "last"]


@pytest.mark.needs(isolatesBuildEnv=True)
def test_a_value_sees_the_earlier_variables(mock, build):
    lines = """\
ARG V=1
ARG W=v$V
ENV A=/opt H=$HOME
ENV A=/new B=$A/bin
ENV C="$B"x D=${H}y E=${UNSET:-"$W z"} F=${A:+set} PATH=$B:$PATH
ENV PATH=/first${PATH:+:$PATH}
RUN printf '%s\\n' "$B" "$C" "$D" "$E" "$F" >seen
"""
    build(lines, name="variables").expect()
    seen = mock.create("variables").run("cat seen").splitlines()
    assert seen[2].endswith("/rooty")
    assert seen[:2] + seen[3:] == ["/opt/bin", "/opt/binx", "v1 z", "set"]
    assert ["PATH", "/first:/opt/bin:$PATH"] in [one["args"] for one in started(mock)[0]["steps"]]


def test_a_wildcard_may_match_nothing_beside_a_source_that_matches(mock, build, tmp_path):
    make_tree(tmp_path / "context", {"a.txt": "a", "b.txt": "b"})
    lines = "COPY no? a.txt lock* app/\nCOPY b* [x] app/\n"
    build(lines, name="optional").expect()
    assert mock.create("optional").run("cat app/*") == "ab"
    build(lines + "RUN false").expect("server", "line 5")
    build("COPY a.txt lock app/").expect("not_found", "line 3: lock matches nothing")
    build("COPY a.txt .\nCOPY no* lock* app/").expect("not_found", "line 4: lock* matches")


def test_a_copy_of_nothing_sends_nothing(mock, build):
    build("COPY absent* .").expect("not_found", "line 3: absent* matches nothing")
    assert mock.get("/_mock/requests") == []
