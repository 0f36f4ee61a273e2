"""What every confined sandbox sees of the host."""

import glob
import os

_PROGRAM_FOLDERS = ("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/libx32")
# The parts of /etc without which the host's programs do not work.
_PROGRAM_SETTINGS = (
    "/etc/alternatives",
    "/etc/fonts",
    "/etc/ld.so.cache",
    "/etc/matplotlibrc",
    "/etc/mime.types",
    "/etc/os-release",
    "/etc/protocols",
    "/etc/python3*",
    "/etc/services",
)


def host_folders() -> dict[str, str]:
    """Returns a map from inside to outside."""
    settings = (path for pattern in _PROGRAM_SETTINGS for path in glob.glob(pattern))
    return {path: path for path in (*_PROGRAM_FOLDERS, *settings) if os.path.exists(path)}
