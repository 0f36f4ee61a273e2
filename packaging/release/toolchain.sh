# shellcheck shell=bash disable=SC2034
# One compiler for every target: zig's clang, which brings each system's headers and C library.

TARGETS=(windows-x86_64 macos-arm64 linux-x86_64 linux-arm64 macos-x86_64)
CACHE=$(realpath -m "${E2B_RELEASE_CACHE:-build/release-cache}")
JOBS=${E2B_JOBS:-$(nproc)}

check_target() {
    [[ " ${TARGETS[*]} " != *" $1 "* ]] || return 0
    echo "$1 is not a target. They are: ${TARGETS[*]}" >&2
    exit 2
}

# Takes a path and a command, and writes a program that runs the command.
write_launcher() {
    {
        echo '#!/usr/bin/env bash'
        printf 'export ZIG_GLOBAL_CACHE_DIR=%q ZIG_LOCAL_CACHE_DIR=%q\n' "$CACHE/zig" "$CACHE/zig"
        echo "exec $(printf '%q ' "${@:2}")\"\$@\""
    } >"$1.$$"
    chmod +x "$1.$$"
    # ccache takes a compiler with a new date for another compiler.
    if cmp -s "$1.$$" "$1"; then rm "$1.$$"; else mv "$1.$$" "$1"; fi
}

# Sets `system`, `processor`, `triple` and `prefix`, and puts the target's tools in $prefix/bin.
use_target() {
    local zig
    # Unless it is told not to, zig adds debugging information and UBSan.
    local flags=(-g0 -fno-sanitize=undefined)
    zig=$(realpath "$(command -v zig)")
    processor=${1#*-}
    processor=${processor/arm64/aarch64}
    case $1 in
    linux-*) system=Linux triple=$processor-linux-musl ;;
    macos-*) system=Darwin triple=$processor-macos.11.0 ;;
    windows-*)
        system=Windows triple=$processor-windows-gnu
        # <windows.h> brings in every vector intrinsic, which triples the time that a file takes.
        flags+=(-D__X86INTRIN_H)
        ;;
    esac
    prefix=$CACHE/$1
    mkdir -p "$prefix"/{bin,include,lib/pkgconfig}
    write_launcher "$prefix/bin/target-cc" "$zig" cc -target "$triple" "${flags[@]}"
    write_launcher "$prefix/bin/target-ar" "$zig" ar
    write_launcher "$prefix/bin/target-ranlib" "$zig" ranlib
    write_launcher "$prefix/bin/target-rc" "$zig" rc
    write_launcher "$prefix/bin/target-pkg-config" \
        env PKG_CONFIG_PATH= "PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig" pkg-config --static
    sed "s/@system@/$system/; s/@processor@/$processor/" packaging/release/toolchain.cmake.in \
        >"$prefix/toolchain.cmake.$$"
    cmp -s "$prefix/toolchain.cmake"{.$$,} || cp "$prefix/toolchain.cmake"{.$$,}
    rm "$prefix/toolchain.cmake.$$"
}

# Takes a build folder, and more of CMake's options.
configure_ours() {
    cmake -G Ninja -B "$1" --toolchain "$prefix/toolchain.cmake" --log-level=WARNING \
        -DE2B_{GENERATE,BUILD_TESTS,INSTALL}=OFF -DE2B_WERROR=ON "${@:2}" >/dev/null
}
