# shellcheck shell=bash disable=SC2154
# Fetches what sources.txt pins, and builds it by recipes.sh. Each step is kept in $CACHE.

# shellcheck source=packaging/release/recipes.sh
source packaging/release/recipes.sh

LIBRARY_FLAGS='-O2 -DNDEBUG -fPIC -ffunction-sections -fdata-sections -fstack-protector-strong -w'

pinned() {
    grep -v '^#' packaging/release/sources.txt
}

debian_mirrors() {
    if [[ ${E2B_DEBIAN_MIRRORS:-} ]]; then
        tr ' ' '\n' <<<"$E2B_DEBIAN_MIRRORS"
    else
        # shellcheck disable=SC2016
        apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' | sort -u
    fi
}

# Takes a package, one of its files and that file's SHA-256. apt's helper knows this machine's proxies.
fetch() {
    local path=$CACHE/downloads/$2 initial=${1:0:1} mirror pool
    mkdir -p "$CACHE/downloads"
    ! sha256sum --check --status <<<"$3  $path" 2>/dev/null || return 0
    [[ $1 != lib* ]] || initial=${1:0:4}
    for mirror in $(debian_mirrors); do
        pool=pool/main
        [[ $mirror != *security* ]] || pool=pool/updates/main
        rm -f "$path"
        /usr/lib/apt/apt-helper download-file "${mirror%/}/$pool/$initial/$1/$2" "$path" \
            "SHA256:$3" >"$CACHE/downloads/log" 2>&1 && return
    done
    echo "No Debian mirror has $2 with the pinned checksum. Pin a newer version in" >&2
    echo "packaging/release/sources.txt, or name an archive that has it in E2B_DEBIAN_MIRRORS." >&2
    return 1
}

# Takes a line of sources.txt, and leaves the patched source in $source.
unpack() {
    local archive=${1}_${2%-*}.orig.tar.$5 patches=${1}_$2.debian.tar.xz patch
    fetch "$1" "$archive" "$6"
    fetch "$1" "$patches" "$7"
    [[ ! -d $source ]] || return 0
    local draft=$source.$$
    mkdir -p "$draft"
    tar -xf "$CACHE/downloads/$archive" -C "$draft" --strip-components=1 --no-same-owner
    tar -xf "$CACHE/downloads/$patches" -C "$draft" --no-same-owner
    if [[ -f $draft/debian/patches/series ]]; then
        while read -r patch _ || [[ $patch ]]; do
            [[ ! $patch || $patch == \#* ]] || patch -s -d "$draft" -p1 -i "debian/patches/$patch"
        done <"$draft/debian/patches/series"
    fi
    mv -T "$draft" "$source"
}

# Takes a line of sources.txt. Hashes all that decides what its recipe makes: the source, the
# compiler, the recipe, the helpers that it calls, and the libraries that it is built against.
recipe_hash() {
    local recipe helper needed
    recipe=$(declare -f "build_$1")
    {
        echo "$6 $7 $triple $LIBRARY_FLAGS $(zig version) $recipe"
        for helper in with_cmake with_sources describe; do
            [[ $recipe != *$helper* ]] || declare -f "$helper"
        done
        for needed in ${BUILT_AGAINST[$1]:-}; do cat "$prefix/built/$needed"; done
    } | sha256sum
}

# Takes a line of sources.txt.
build_dependency() {
    local version=${2%-*} source=$CACHE/sources/$1-$2 work=$prefix/work/$1 hash
    unpack "$@"
    hash=$(recipe_hash "$@")
    [[ $(cat "$prefix/built/$1" 2>/dev/null) != "$hash" ]] || return 0
    echo "Building $1 $version for ${prefix##*/}"
    rm -rf "$work" "$prefix/built/$1"
    mkdir -p "$work" "$prefix/built"
    # As a condition, the recipe would run on after an error.
    (
        cd "$work" || exit
        export PATH=$prefix/bin:$PATH CC=target-cc AR=target-ar RANLIB=target-ranlib
        export CFLAGS="$LIBRARY_FLAGS -ffile-prefix-map=$CACHE/=" SOURCE_DATE_EPOCH=0
        "build_$1"
    ) >"$work.log" 2>&1 </dev/null &
    if ! wait $!; then
        tail -n 30 "$work.log" >&2
        echo "$1 did not build. All of the output is in $work.log" >&2
        return 1
    fi
    echo "$hash" >"$prefix/built/$1"
    rm -rf "$work" "$work.log"
}

build_dependencies() {
    local line
    while read -ra line; do build_dependency "${line[@]}"; done < <(pinned)
}
