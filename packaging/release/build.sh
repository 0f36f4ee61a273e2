#!/usr/bin/env bash
# Builds the self-contained programs for the targets given, or for all, and packs them.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
umask 022
# shellcheck source=packaging/release/toolchain.sh
source packaging/release/toolchain.sh
# shellcheck source=packaging/release/dependencies.sh
source packaging/release/dependencies.sh

# Takes a build folder.
build_programs() {
    local linking=-Wl,--gc-sections
    [[ $system != Darwin ]] || linking=-Wl,-dead_strip
    configure_ours "$1" -DCMAKE_BUILD_TYPE=Release -DCMAKE_EXE_LINKER_FLAGS="-s $linking" \
        -DCMAKE_C_FLAGS_RELEASE="-O2 -DNDEBUG -ffunction-sections -fdata-sections -ffile-prefix-map=$PWD/="
    ninja -C "$1" -j "$JOBS" --quiet e2b-mcp e2bc
}

(($# > 0)) || set -- "${TARGETS[@]}"
for target in "$@"; do check_target "$target"; done
for target in "$@"; do
    use_target "$target"
    build_dependencies
    echo "Building e2b-mcp and e2bc for $target"
    build_programs "build/release-work/$target"
done
PYTHONPATH=packaging/release python3 -B -m pack "$CACHE" "$@"
