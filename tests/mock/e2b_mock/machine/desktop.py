"""What the desktop template has, and the others lack."""

import os
from pathlib import Path

from .script_files import script, write_files

# The host's programs, and the Debian package of each.
PROGRAMS = {
    "Xvfb": "xvfb",
    "openbox": "openbox",
    "scrot": "scrot",
    "websockify": "websockify",
    "x11vnc": "x11vnc",
    "xdg-open": "xdg-utils",
    "xdotool": "xdotool",
    "xdpyinfo": "x11-utils",
    "xrandr": "x11-xserver-utils",
    "xterm": "xterm",
}
_COMMON_PROGRAMS = {"file": "file", "gio": "libglib2.0-bin", "netstat": "net-tools"}
SCRIPTS = ("gtk-launch", "notepad", "startxfce4", "xfce4-session", "xfdesktop")
ALIASES = {"xfwm4": "openbox"}
NAMES = (*PROGRAMS, *SCRIPTS, *ALIASES)

_ENTRY = """\
[Desktop Entry]
Type=Application
Name=Notepad
Exec=notepad %u
MimeType=text/plain;text/html;x-scheme-handler/http;x-scheme-handler/https;
"""
_DEFAULTS = "[Default Applications]\n" + "".join(
    f"{kind}=notepad.desktop\n"
    for kind in ("text/plain", "text/html", "x-scheme-handler/http", "x-scheme-handler/https")
)
_PAGE = (
    "<!doctype html><title>noVNC</title><p>e2b-mock has the stream at /websockify, and no viewer.\n"
)


def is_on_host(program: str) -> bool:
    return os.path.exists(f"/usr/bin/{program}")


def obstacle() -> str | None:
    """Returns what the host lacks for a desktop, if anything."""
    needed = (PROGRAMS | _COMMON_PROGRAMS).items()
    missing = [package for name, package in needed if not is_on_host(name)]
    return f"it needs the Debian packages {' '.join(missing)}" if missing else None


def folders(scratch: Path) -> dict[str, str]:
    """Makes the folders that go with the programs. Returns a map from inside to outside."""
    viewer = {"vnc.html": _PAGE, "index.html": _PAGE, "utils/novnc_proxy": script("novnc_proxy")}
    applications = {"notepad.desktop": _ENTRY, "mimeapps.list": _DEFAULTS}
    return {
        "/etc/xdg/openbox": "/etc/xdg/openbox",
        "/opt/noVNC": write_files(scratch / "noVNC", viewer),
        "/usr/share/applications": write_files(scratch / "applications", applications),
    }
