#!/usr/bin/env bash
# Compiles the library and the programs for macOS and Windows, and links nothing. The dependencies'
# headers are the same on every system, so Debian's stand in, and nothing is fetched or built.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
E2B_RELEASE_CACHE=build/cross-check
# shellcheck source=packaging/release/toolchain.sh
source packaging/release/toolchain.sh

MODULES=(libcurl libcjson libprotobuf-c libcrypto zlib libarchive libuv libmicrohttpd cjose jansson hiredis)

# Only theirs, since the rest of /usr/include is Linux's.
borrow_headers() {
    local module folder name
    for folder in /usr/include "/usr/include/$(cc -print-multiarch)"; do
        for name in curl cjson protobuf-c openssl cjose hiredis uv \
            {uv,zlib,zconf,archive,archive_entry,microhttpd,jansson,jansson_config}.h; do
            [[ ! -e $folder/$name ]] || cp -Rsf "$folder/$name" "$prefix/include"
        done
    done
    for module in "${MODULES[@]}"; do
        printf '%s\n' "Name: $module" "Description: $module" "Cflags: -I$prefix/include" \
            "Version: $(pkg-config --modversion "$module")" >"$prefix/lib/pkgconfig/$module.pc"
    done
}

# Takes a build folder. The manifest is left out, since zig would first build its resource compiler.
compile() {
    ninja -C "$1" -t inputs e2b-mcp e2bc | grep -E '\.(o|obj)$' |
        xargs ninja -C "$1" -j "$JOBS" -k 0 --quiet
}

for target in macos-arm64 windows-x86_64; do
    use_target "$target"
    borrow_headers
    # Without -c, CMake links to identify the compiler, and zig builds a C library for that.
    configure_ours "$prefix/build" -DCMAKE_BUILD_TYPE=None -DE2B_HARDEN=OFF -DCMAKE_C_FLAGS=-c \
        -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY
    compile "$prefix/build"
    echo "Our sources compile for $target."
done
