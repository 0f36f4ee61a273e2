"""Each archive has programs for its system, and what their licences ask for."""

import hashlib
import re
import subprocess

import pytest

from slow.install.shell import run
from slow.release.made import PROGRAMS, RELEASE, TARGETS, archive_of
from support.programs import ROOT, environment

FORMATS = {
    "linux-x86_64": "elf64-x86-64",
    "linux-arm64": "elf64-littleaarch64",
    "macos-arm64": "mach-o arm64",
    "macos-x86_64": "mach-o 64-bit x86-64",
    "windows-x86_64": "coff-x86-64",
}
# The libraries that come with each system.
ITS_OWN = {
    "linux": "",
    "macos": r"/usr/lib/libSystem\.B\.dylib",
    "windows": r"(?i)(api-ms-win-.*|advapi32|bcrypt|crypt32|dbghelp|iphlpapi|kernel32|ntdll|ole32"
    r"|psapi|shell32|user32|userenv|ws2_32)\.dll",
}


def has_format_of(target, program):
    # LLVM 14 has no --file-headers for Mach-O.
    return f"file format {FORMATS[target]}" in run("llvm-objdump", "--section-headers", program)


@pytest.mark.parametrize("name", PROGRAMS)
@pytest.mark.parametrize("target", TARGETS)
def test_a_program_is_small_and_needs_only_its_system(unpacked, target, name):
    system = target.partition("-")[0]
    program = unpacked(target) / (name + ".exe" * (system == "windows"))
    assert program.stat().st_size < 8_000_000
    assert has_format_of(target, program)
    headers = run("llvm-objdump", "--private-headers", program)
    loaded = re.findall(r"(?:NEEDED|DLL Name:|LC_LOAD_DYLIB\n.*\n +name) +(\S+)", headers)
    assert bool(loaded) == (system != "linux") and "INTERP" not in headers
    assert [each for each in loaded if not re.fullmatch(ITS_OWN[system], each)] == []
    assert str(ROOT).encode() not in program.read_bytes()


@pytest.mark.parametrize("name", PROGRAMS)
@pytest.mark.parametrize("target", ["macos-arm64", "macos-x86_64"])
def test_a_program_for_macos_needs_nothing_newer_than_11(unpacked, target, name):
    """What came later would be a weak import, and null there."""
    program = unpacked(target) / name
    assert re.search(r"minos 11\.0\b", run("llvm-objdump", "--private-headers", program))
    imports = run("llvm-nm", "-m", "--undefined-only", program)
    assert "_malloc" in imports and "weak" not in imports


@pytest.mark.parametrize("name", PROGRAMS)
def test_a_program_for_apples_processors_is_signed_as_it_is(unpacked, name):
    """macOS kills one that has no signature, or that changed after the linker made it."""
    program = unpacked("macos-arm64") / name
    headers = run("llvm-objdump", "--private-headers", program)
    (start,) = map(int, re.findall(r"LC_CODE_SIGNATURE\n.*\n +dataoff (\d+)", headers))
    signed, signature = program.read_bytes()[:start], program.read_bytes()[start:]
    # The code directory gives the page's size as a power of two, and has each page's SHA-256.
    page = 1 << signature[signature.index(b"\xfa\xde\x0c\x02") + 39]
    sums = (hashlib.sha256(signed[at : at + page]).digest() for at in range(0, start, page))
    assert b"".join(sums) in signature


@pytest.mark.parametrize("target", TARGETS)
def test_each_dependency_is_listed_with_its_licence(unpacked, target):
    folder = unpacked(target)
    listed = dict(
        re.findall(r"^\| ([a-z]\S+) \| (\S+)", (folder / "DEPENDENCIES.md").read_text(), re.M)
    )
    licensed = {path.parent.name for path in folder.glob("licenses/*/*") if path.stat().st_size}
    assert set(listed) == licensed >= {"openssl", "curl", "nghttp2", "libmicrohttpd"}
    (program,) = folder.glob("e2b-mcp*")
    assert f"OpenSSL {listed['openssl']}".encode() in program.read_bytes()
    assert "LESSER GENERAL PUBLIC" in (folder / "licenses/libmicrohttpd/COPYING").read_text()


@pytest.mark.parametrize("target", TARGETS)
def test_the_objects_link_again(unpacked, target):
    kit = unpacked(target) / "relink"
    run("sh", "-c", ". ./target.sh && link", cwd=kit)
    (program,) = kit.glob("e2b-mcp*")
    assert has_format_of(target, program)


def test_a_user_can_relink_with_a_changed_libmicrohttpd(static, tmp_path):
    kit = static / "relink"
    (source,) = kit.glob("libmicrohttpd_*.orig.tar.gz")
    run("tar", "-xf", source, "--strip-components=1", cwd=tmp_path)
    phrases = tmp_path / "src/microhttpd/reason_phrase.c"
    phrases.write_text(phrases.read_text().replace('"Not Found"', '"Relinked"'))
    run(kit / "relink.sh", tmp_path)
    command = [kit / "e2b-mcp", "--http", "0"]
    with subprocess.Popen(command, env=environment(), stderr=subprocess.PIPE, text=True) as server:
        try:
            (origin,) = re.findall(r"(http://\S+)/mcp", server.stderr.readline())
            assert run("curl", "-si", f"{origin}/nothing").startswith("HTTP/1.1 404 Relinked")
        finally:
            server.kill()


def test_the_checksums_cover_every_file():
    checked = run("sha256sum", "--check", "SHA256SUMS", cwd=RELEASE).splitlines()
    assert len(checked) == sum(path.is_file() for path in RELEASE.rglob("*")) - 1


def test_the_formula_is_ruby_and_pins_each_archive():
    formula = RELEASE / "e2b-c.rb"
    run("ruby", "-c", formula)
    pinned = dict(re.findall(r'url ".*/(.*)"\n *sha256 "(.*)"', formula.read_text()))
    archives = [archive_of(target) for target in TARGETS if not target.startswith("windows")]
    assert pinned == {each.name: hashlib.sha256(each.read_bytes()).hexdigest() for each in archives}
