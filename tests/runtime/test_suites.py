"""Runs each C suite below this folder."""

import subprocess

import pytest

from support.programs import environment
from support.suites import run_suite, suites_in

MEMORY = "runtime/api/memory.c"


@pytest.mark.parametrize("suite", suites_in("runtime/internal"))
def test_the_insides(mock, suite):
    run_suite(suite, mock.variables)


@pytest.mark.parametrize("codec", ["proto", "json"])
@pytest.mark.parametrize("suite", [each for each in suites_in("runtime/api") if each != MEMORY])
def test_the_typed_api(mock, suite, codec):
    run_suite(suite, mock.variables | {"E2B_RPC_CODEC": codec})


@pytest.mark.parametrize("name", ["async", "transfers", "watching"])
def test_the_loop_of_macos_and_windows(mock, name):
    run_suite(f"runtime/api/{name}.c", mock.variables, "e2b-poll-tests")


def test_large_transfers_take_flat_memory(mock):
    # AddressSanitizer would otherwise hold on to all that is freed.
    run_suite(MEMORY, mock.variables | {"ASAN_OPTIONS": "quarantine_size_mb=1"})


@pytest.mark.parametrize(("locale", "point"), [("tr_TR", ","), ("ps_AF", "\u066b")])
def test_the_locales_decimal_point_and_capitals_change_nothing(tmp_path, locale, point):
    subprocess.run(["localedef", "-i", locale, "-f", "UTF-8", tmp_path / locale], check=True)
    # glibc leaks LOCPATH as any program that links libcurl starts.
    variables = {"LOCPATH": str(tmp_path), "LC_ALL": locale, "ASAN_OPTIONS": "detect_leaks=0"}
    shown = subprocess.check_output(["locale", "decimal_point"], env=environment(variables))
    assert shown.decode() == point + "\n"
    for name in ("scalars", "json", "headers"):
        run_suite(f"runtime/internal/{name}.c", variables)
