"""The host's ids that stand for a sandbox's real accounts.

The host's root is never among them. Any other user has subordinate ids, and reaches them by being
root in a user namespace. There its own id is the sandbox's `user`.
"""

import os

USER, NOBODY = 1000, 65534

_COUNT = 65536
_IS_ROOT = os.geteuid() == 0
# Above the subordinate ids that useradd hands out, and the ranges of systemd's containers.
_FIRST_FOR_ROOT = 0x7000_0000
# Each has its first id inside, its first id outside, and a length.
_STRETCHES = (
    [(0, _FIRST_FOR_ROOT, _COUNT)]
    if _IS_ROOT
    else [(0, 1, USER), (USER, 0, 1), (USER + 1, USER + 1, _COUNT - USER - 1)]
)

WITH_SUBORDINATE_IDS = ("unshare", "--map-root-user", "--map-auto")
# What goes before a command that has to act for all of the accounts.
AS_KEEPER = () if _IS_ROOT else WITH_SUBORDINATE_IDS
MAP = "".join(f"{first} {outer} {count}\n" for first, outer, count in _STRETCHES)


def outside(number: int) -> int:
    """Returns the id as a command under AS_KEEPER sees it."""
    return next(outer + number - first for first, outer, _ in _STRETCHES[::-1] if first <= number)


def inside(number: int) -> int | None:
    """Returns the account's id, if the mock is root and the host's id stands for one."""
    return number - _FIRST_FOR_ROOT if _IS_ROOT and 0 <= number - _FIRST_FOR_ROOT < _COUNT else None
