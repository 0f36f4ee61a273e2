"""What `./dev package` made, and a tree that clang built from its archive and installed."""

import os
import shutil
from pathlib import Path

import pytest

from slow.install.shell import PACKAGES, run


@pytest.fixture(scope="session")
def archive() -> Path:
    (found,) = PACKAGES.glob("*.tar.gz")
    return found


@pytest.fixture(scope="session")
def installed(archive: Path, tmp_path_factory: pytest.TempPathFactory) -> Path:
    """Its sources and its build are gone, and it has been moved since."""
    top = tmp_path_factory.mktemp("installed")
    source = top / "source"
    source.mkdir()
    run("tar", "-xf", archive, "--strip-components=1", cwd=source)
    options = ["-DE2B_WERROR=ON", "-DCMAKE_BUILD_TYPE=Release", "-DCMAKE_INSTALL_LIBDIR=lib"]
    run("cmake", "-B", "build", *options, cwd=source, CC="clang", CXX="clang++")
    run("cmake", "--build", "build", "-j", os.cpu_count(), cwd=source)
    run("cmake", "--install", "build", "--prefix", top / "first", cwd=source)
    shutil.rmtree(source)
    return (top / "first").rename(top / "moved")


@pytest.fixture(scope="session")
def unpacked(tmp_path_factory: pytest.TempPathFactory) -> Path:
    top = tmp_path_factory.mktemp("unpacked")
    for package in PACKAGES.glob("*.deb"):
        run("dpkg-deb", "--extract", package, top)
    return top / "usr"


@pytest.fixture(params=["installed", "unpacked"])
def prefix(request: pytest.FixtureRequest) -> Path:
    return request.getfixturevalue(request.param)
