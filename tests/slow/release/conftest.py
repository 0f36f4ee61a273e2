import functools
import shutil

import pytest

from slow.release.made import archive_of


@pytest.fixture(scope="session")
def unpacked(tmp_path_factory):
    """Gives the folder that is in a target's archive."""

    @functools.cache
    def unpack(target):
        top = tmp_path_factory.mktemp(target)
        shutil.unpack_archive(archive_of(target), top)
        (folder,) = top.iterdir()
        return folder

    return unpack


@pytest.fixture(scope="session")
def static(unpacked):
    return unpacked("linux-x86_64")
