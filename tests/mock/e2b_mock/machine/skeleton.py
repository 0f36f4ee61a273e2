"""The files of a sandbox that starts from no saved ones."""

from pathlib import Path

from ..guest.accounts import SUDO_RULE
from .image import Image, System

PASSWORD_FILE = """\
root:x:0:0::/root:/bin/bash
user:x:1000:1000::/home/user:/bin/bash
nobody:x:65534:65534::/nonexistent:/usr/sbin/nologin
"""
ROOTS_PATH = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"
HOME = "/home/user"

_FOLDERS = {
    **dict.fromkeys(("/", "/etc", "/home", HOME, "/mnt", "/opt", "/srv", "/var"), 0o755),
    **dict.fromkeys(("/tmp", "/var/tmp"), 0o1777),
    "/root": 0o700,
}
_FILES = {
    "/etc/passwd": PASSWORD_FILE,
    "/etc/group": "root:x:0:\nsudo:x:27:user\nuser:x:1000:\nnogroup:x:65534:\n",
    "/etc/hosts": "127.0.0.1 localhost e2b\n::1 localhost\n",
}
_PROFILE = f"""\
case $(id -u) in
0) export PATH={ROOTS_PATH} ;;
*) export PATH=/usr/local/bin:/usr/bin:/bin:/usr/local/games:/usr/games ;;
esac
"""
_SUDOERS = f"""\
Defaults env_reset, use_pty, secure_path="{ROOTS_PATH}"
root ALL=(ALL:ALL) ALL
{SUDO_RULE.format("user")}"""
# No account has a password, so the only way to prove who one is has to fail.
_PAM_RULES = """\
auth sufficient pam_rootok.so
auth required pam_deny.so
account required pam_permit.so
session required pam_permit.so
"""


def write(disk: Path, image: Image) -> None:
    """Every mode is set, so that the mock's umask has no say."""
    for name, mode in _FOLDERS.items():
        _make_folder(disk, name, mode)
    workdir = Path(image.workdir or HOME)
    for name in map(str, (*reversed(workdir.parents), workdir)):
        _make_folder(disk, name, _FOLDERS.get(name, 0o755))
    for name, text in _files(image.system).items():
        _make_folder(disk, str(Path(name).parent), 0o755)
        (disk / name[1:]).write_text(text)
        (disk / name[1:]).chmod(0o440 if name == "/etc/sudoers" else 0o644)


def users_folders(image: Image) -> list[str]:
    return [HOME, *([image.workdir] if image.workdir and image.workdir not in _FOLDERS else [])]


def _files(system: System) -> dict[str, str]:
    files = dict(_FILES)
    if system.login_resets_path:
        files["/etc/profile"] = _PROFILE
    if system.real_accounts:
        files |= {"/etc/sudoers": _SUDOERS, "/etc/pam.d/other": _PAM_RULES}
    return files


def _make_folder(disk: Path, name: str, mode: int) -> None:
    folder = disk / name[1:]
    folder.mkdir(exist_ok=True)
    folder.chmod(mode)
