"""Maps the paths that clients use to the paths that the kernel is given."""

import errno
import os
from collections.abc import Mapping

_MOST_LINKS = 40


def failure(code: int, path: str) -> OSError:
    return OSError(code, os.strerror(code), path)


def is_within(path: str, folder: str) -> bool:
    return (path + "/").startswith(folder.rstrip("/") + "/")


class Root:
    """A folder that stands for `/`. Neither `..` nor a symbolic link leads out of it."""

    def __init__(
        self, folder: str, mounts: Mapping[str, str] | None = None, has_owners: bool = False
    ) -> None:
        self.has_owners = has_owners  # Otherwise every file belongs to the one uid.
        self._mounts = sorted({"/": folder, **(mounts or {})}.items(), reverse=True)

    def real(self, path: str, *, follow: bool = True) -> str:
        return self._place(self.resolve(path, follow=follow))

    def resolve(self, path: str, *, follow: bool = True) -> str:
        """Returns the path with no links in it. Without `follow`, the last name may be one."""
        pending = self._names(path)
        resolved = "/"
        links = 0
        while pending:
            candidate = os.path.normpath(os.path.join(resolved, pending.pop()))
            if not (pending or follow) or not os.path.islink(self._place(candidate)):
                resolved = candidate
                continue
            links += 1
            if links > _MOST_LINKS:
                raise failure(errno.ELOOP, path)
            target = os.readlink(self._place(candidate))
            pending += self._names(target)
            if target.startswith("/"):
                resolved = "/"
        return resolved

    def _place(self, resolved: str) -> str:
        point, folder = next(mount for mount in self._mounts if is_within(resolved, mount[0]))
        return os.path.normpath(os.path.join(folder, resolved[len(point) :].lstrip("/")))

    def _names(self, path: str) -> list[str]:
        """Splits a path, last name first. Unconfined commands print real paths, so take those."""
        if "\0" in path:
            raise failure(errno.EINVAL, path)
        for point, folder in self._mounts:
            if folder != "/" and is_within(path, folder):
                path = point + path[len(folder) :]
                break
        return [name for name in reversed(path.split("/")) if name not in ("", ".")]
