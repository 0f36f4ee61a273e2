# shellcheck shell=bash disable=SC2154,SC2034
# How each dependency is built: static, and with only what we use. A recipe runs in an empty folder,
# reads $source, and installs into $prefix.

declare -A BUILT_AGAINST=([curl]='openssl zlib nghttp2' [libarchive]=zlib [cjose]='openssl jansson')

# Takes pkg-config's name for a library, its linker flags, and then its compiler flags.
describe() {
    printf '%s\n' "Name: $1" "Description: $1" "Version: ${version##*really}" \
        "Libs: -L\${pcfiledir}/.. $2" "Cflags: -I\${pcfiledir}/../../include ${*:3}" \
        >"$prefix/lib/pkgconfig/$1.pc"
}

# Takes a library's name, compiler flags, "--" and source files.
with_sources() {
    local library=$prefix/lib/lib$1.a flags
    read -ra flags <<<"$CFLAGS"
    while shift && [[ $1 != -- ]]; do flags+=("$1"); done
    printf '%s\0' "${@:2}" | xargs -0 -n 1 -P "$JOBS" "$CC" "${flags[@]}" -I"$prefix/include" -c
    rm -f "$library"
    "$AR" rcs "$library" ./*.o*
}

# Configures. Takes CMake's options.
with_cmake() {
    cmake -G Ninja -S "$source" -B . --toolchain "$prefix/toolchain.cmake" -DBUILD_SHARED_LIBS=OFF \
        -DCMAKE_BUILD_TYPE=None -DCMAKE_INSTALL_PREFIX="$prefix" -DBUILD_TESTING=OFF "$@"
}

# It reads no configuration file and loads no module, so no path on the user's machine can alter it.
build_openssl() {
    local platform options=() libraries=
    case $system-$processor in
    Linux-*) platform=linux-$processor ;;
    Darwin-*)
        platform=darwin64-${processor/aarch64/arm64}
        options=(-DOPENSSL_NO_APPLE_CRYPTO_RANDOM)
        ;;
    Windows-*) platform=mingw64 libraries='-lws2_32 -lcrypt32 -lbcrypt -ladvapi32 -luser32' ;;
    esac
    perl "$source/Configure" "$platform" --prefix=/ --openssldir=/etc/ssl "${options[@]}" \
        no-{shared,module,dso,engine,apps,docs,tests,legacy,autoload-config,makedepend,filenames} \
        no-{quic,dtls,dgram,ssl3,tls1,tls1_1,comp,psk,srp,srtp,nextprotoneg,ssl-trace,multiblock} \
        no-{cms,cmp,ct,ts,ocsp,http,rfc3779,ui-console,async,thread-pool,winstore} \
        no-{argon2,aria,bf,blake2,camellia,cast,cmac,des,dsa,ec2m,gost,idea,md4,mdc2,ml-dsa,ocb} \
        no-{rc2,rc4,rmd160,scrypt,seed,siphash,siv,slh-dsa,sm2,sm3,sm4,whirlpool}
    make -s -j "$JOBS" build_libs
    mkdir -p "$prefix/include/openssl"
    cp "$source"/include/openssl/*.h include/openssl/*.h "$prefix/include/openssl"
    cp libcrypto.a libssl.a "$prefix/lib"
    describe libcrypto "-lcrypto $libraries"
}

build_zlib() {
    with_sources z -DHAVE_HIDDEN -- \
        "$source"/{adler32,compress,crc32,deflate,inffast,inflate,inftrees,trees,uncompr,zutil}.c
    cp "$source"/{zlib,zconf}.h "$prefix/include"
    describe zlib -lz
}

build_nghttp2() {
    local facts=(-DHAVE_{ARPA_INET_H,NETINET_IN_H,CLOCK_GETTIME,DECL_CLOCK_MONOTONIC}) number
    [[ $system != Windows ]] || facts=(-DWIN32 -DHAVE_{WINDOWS_H,GETTICKCOUNT64})
    # shellcheck disable=SC2086
    number=$(printf '0x%02x%02x%02x' ${version//./ })
    mkdir -p "$prefix/include/nghttp2"
    cp "$source/lib/includes/nghttp2/nghttp2.h" "$prefix/include/nghttp2"
    sed "s/@PACKAGE_VERSION@/$version/; s/@PACKAGE_VERSION_NUM@/$number/" \
        "$source/lib/includes/nghttp2/nghttp2ver.h.in" >"$prefix/include/nghttp2/nghttp2ver.h"
    with_sources nghttp2 -DNGHTTP2_STATICLIB "${facts[@]}" -- "$source"/lib/*.c
}

# It has no path for certificates built in, since runtime/http/ looks for the system's.
build_curl() {
    local libraries='' is_known=ON
    # What it knows of Linux in advance is true only of glibc.
    [[ $system != Linux ]] || is_known=OFF
    [[ $system != Windows ]] || libraries='-lws2_32 -liphlpapi -lcrypt32 -lbcrypt -ladvapi32 -luser32'
    if [[ $system == Darwin ]]; then
        # Apple's frameworks come only with its SDK. curl calls one, to prime NAT64 for numeric hosts.
        cp -R "$source" edited
        source=$PWD/edited
        sed -i '/define CURL_MACOS_CALL_COPYPROXIES/d' edited/lib/curl_setup.h
        sed -i 's/if(APPLE AND NOT ENABLE_ARES)/if(FALSE)/' edited/CMakeLists.txt
    fi
    CFLAGS+=' -DNGHTTP2_STATICLIB' with_cmake -DHTTP_ONLY=ON -D_CURL_PREFILL=$is_known \
        -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=100 \
        -DCURL_USE_OPENSSL=ON -DOPENSSL_USE_STATIC_LIBS=ON \
        -DUSE_NGHTTP2=ON -DCURL_ZLIB=ON -DCURL_CA_{BUNDLE,PATH}=none -DPICKY_COMPILER=OFF \
        -DBUILD_{CURL_EXE,EXAMPLES,LIBCURL_DOCS,MISC_DOCS}=OFF -DENABLE_{CURL_MANUAL,UNIX_SOCKETS}=OFF \
        -DCURL_{BROTLI,ZSTD,USE_LIBPSL,USE_LIBSSH2,USE_PKGCONFIG}=OFF -DUSE_LIBIDN2=OFF \
        -DCURL_DISABLE_{ALTSVC,AWS,BINDLOCAL,COOKIES,DIGEST_AUTH,DOH,FORM_API,GETOPTIONS,HSTS}=ON \
        -DCURL_DISABLE_{KERBEROS_AUTH,MIME,NEGOTIATE_AUTH,NETRC,NTLM,PROGRESS_METER,SRP}=ON \
        -DCURL_DISABLE_{OPENSSL_AUTO_LOAD_CONFIG,CA_SEARCH,WEBSOCKETS}=ON
    ninja -j "$JOBS" libcurl_static
    mkdir -p "$prefix/include/curl"
    cp "$source"/include/curl/*.h "$prefix/include/curl"
    cp lib/libcurl.a "$prefix/lib"
    describe libcurl "-lcurl -lnghttp2 -lssl -lcrypto -lz $libraries" -DCURL_STATICLIB
}

build_cjson() {
    with_sources cjson -DCJSON_HIDE_SYMBOLS -DENABLE_LOCALES -- "$source/cJSON.c"
    install -D -m 644 "$source/cJSON.h" "$prefix/include/cjson/cJSON.h"
    describe libcjson -lcjson -DCJSON_HIDE_SYMBOLS
}

build_protobuf-c() {
    with_sources protobuf-c -- "$source/protobuf-c/protobuf-c.c"
    install -D -m 644 "$source/protobuf-c/protobuf-c.h" "$prefix/include/protobuf-c/protobuf-c.h"
    describe libprotobuf-c -lprotobuf-c
}

# Only tar and gzip, which its own build has no option for.
build_libarchive() {
    local files=(acl check_magic entry entry_{sparse,stat,strmode,xattr} options random string util
        read read_{open_fd,set_options,support_format_tar} string_sprintf virtual
        write write_{add_filter_gzip,set_format_gnutar}) libraries=
    local facts=({ERRNO,FCNTL,INTTYPES,LIMITS,STDINT,STDLIB,STRING,UNISTD,WCHAR,ZLIB}_H
        SYS_{STAT,TIME,TYPES}_H EILSEQ MBRTOWC WCRTOMB WCSCPY WCSLEN WMEM{CMP,CPY,MOVE}
        DECL_{INT32,INT64,INTMAX}_{MIN,MAX} DECL_{SIZE,SSIZE,UINT32,UINT64,UINTMAX}_MAX)
    case $system in
    Linux) facts+=(LANGINFO_H NL_LANGINFO FCNTL MKSTEMP PTHREAD_H) ;;
    Darwin) facts+=(LANGINFO_H NL_LANGINFO FCNTL MKSTEMP ARC4RANDOM_BUF EFTYPE) ;;
    Windows) facts+=(IO_H BCRYPT_H) files+=(windows) libraries=-lbcrypt ;;
    esac
    printf '#define HAVE_%s 1\n' "${facts[@]}" >config.h
    [[ $system != Linux ]] || echo '#define MAJOR_IN_SYSMACROS 1' >>config.h
    [[ $system != Windows ]] || printf '#define %s short\n' uid_t gid_t id_t >>config.h
    # Its table of formats would bring in every one.
    sed '/{ ARCHIVE_FORMAT_/,/{ 0,/{/{ 0,/!d}' "$source/libarchive/archive_write_set_format.c" >formats.c
    files=("${files[@]/#/$source/libarchive/archive_}")
    with_sources archive -DHAVE_CONFIG_H -DLIBARCHIVE_STATIC -I. -I"$source/libarchive" -- \
        formats.c "${files[@]/%/.c}"
    cp "$source"/libarchive/archive{,_entry}.h "$prefix/include"
    describe libarchive "-larchive -lz $libraries" -DLIBARCHIVE_STATIC
}

build_libuv1() {
    local libraries=
    [[ $system != Windows ]] ||
        libraries='-lpsapi -luser32 -ladvapi32 -liphlpapi -luserenv -lws2_32 -ldbghelp -lole32 -lshell32'
    with_cmake -DLIBUV_BUILD_SHARED=OFF
    ninja -j "$JOBS" uv_a
    cp -R "$source"/include/* "$prefix/include"
    cp libuv.a "$prefix/lib"
    describe libuv "-luv $libraries"
}

build_jansson() {
    sed 's/@json_inline@/inline/; s/@json_have_[a-z_]*@/1/' "$source/src/jansson_config.h.in" \
        >"$prefix/include/jansson_config.h"
    cp "$source/src/jansson.h" "$prefix/include"
    touch jansson_private_config.h
    with_sources jansson -I. -DHAVE_{STDINT,UNISTD,FCNTL,SCHED,SYS_STAT,SYS_TIME,SYS_TYPES}_H \
        -DHAVE_{ATOMIC_BUILTINS,GETPID,GETTIMEOFDAY} -DUSE_{URANDOM,WINDOWS_CRYPTOAPI} -- "$source"/src/*.c
    describe jansson -ljansson
}

build_cjose() {
    mkdir -p "$prefix/include/cjose"
    cp "$source"/include/cjose/*.h "$prefix/include/cjose"
    sed "s/@PACKAGE_VERSION@/$version/" "$source/include/cjose/version.h.in" \
        >"$prefix/include/cjose/version.h"
    # Its spelling needs a file system that ignores case.
    echo '#include <winsock2.h>' >Winsock2.h
    with_sources cjose -I. -DOPENSSL_API_COMPAT=0x10000000L -- "$source"/src/*.c
    describe cjose '-lcjose -ljansson -lcrypto'
}

build_hiredis() {
    local libraries=
    [[ $system != Windows ]] || libraries=-lws2_32
    with_sources hiredis -- "$source"/{alloc,async,hiredis,net,read,sds,sockcompat}.c
    mkdir -p "$prefix/include/hiredis"
    cp "$source"/{alloc,async,hiredis,read,sds,sockcompat}.h "$prefix/include/hiredis"
    describe hiredis "-lhiredis $libraries"
}

build_libmicrohttpd() {
    local host=$processor-linux-musl libraries=
    [[ $system != Darwin ]] || host=$processor-apple-darwin
    [[ $system != Windows ]] || host=$processor-w64-mingw32 libraries=-lws2_32
    "$source/configure" --host="$host" --enable-build-type=neutral \
        --disable-{shared,doc,examples,tools,curl,https,bauth,dauth,postprocessor,httpupgrade} \
        --disable-{sendfile,thread-names,dependency-tracking,maintainer-mode}
    # It would compile a DLL's resources even for a static library.
    make -s -j "$JOBS" -C src/microhttpd libmicrohttpd.la MHD_DLL_RES_LO=
    cp src/microhttpd/.libs/libmicrohttpd.a "$prefix/lib"
    cp "$source/src/include/microhttpd.h" "$prefix/include"
    describe libmicrohttpd "-lmicrohttpd $libraries"
}
