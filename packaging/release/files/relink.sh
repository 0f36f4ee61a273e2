#!/bin/sh
# shellcheck disable=SC1091,SC2154
# Links e2b-mcp again, with your own version of libmicrohttpd. It needs make, and the zig that
# DEPENDENCIES.md names.
#
#     mkdir mine && tar -xf libmicrohttpd_*.orig.tar.gz -C mine --strip-components=1
#     (change it)
#     ./relink.sh mine
#
# The new program is left in this folder. The other archive has Debian's patches, which we applied.
set -eu
source=$(cd "${1:?Usage: relink.sh FOLDER-WITH-LIBMICROHTTPD}" && pwd)
cd "$(dirname "$0")"
. ./target.sh

mkdir -p build
(
    cd build
    "$source/configure" --host="$host" --enable-build-type=neutral \
        --disable-shared --disable-https --disable-doc --disable-examples \
        CC="zig cc -target $triple" CFLAGS='-O2 -fPIC' AR='zig ar' RANLIB='zig ranlib'
    make -C src/microhttpd libmicrohttpd.la MHD_DLL_RES_LO=
)
cp build/src/microhttpd/.libs/libmicrohttpd.a objects
link
