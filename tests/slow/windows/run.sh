#!/usr/bin/env bash
# run.sh [PYTEST OPTION]...: tests the Windows programs of E2B_WINDOWS_BUILD_DIR under wine, in a
# network namespace that has only loopback, and with mounts of their own.
set -euo pipefail

E2B_WINDOWS_BUILD_DIR=$(realpath "${E2B_WINDOWS_BUILD_DIR:?names the CMake build for Windows}")
export E2B_WINDOWS_BUILD_DIR
cd "$(dirname "$0")/../../.."
source scripts/tools.sh

as_root=()
((EUID == 0)) || as_root=(--map-root-user)
PATH=$PATH:/usr/sbin exec unshare --net --mount "${as_root[@]}" -- sh -c 'ip link set lo up && exec "$@"' sh \
    "$PYTHON" -m pytest -q tests/slow/windows "$@"
