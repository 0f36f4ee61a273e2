#!/usr/bin/env bash
# Makes the source archive in build/packages/, and then builds the Debian packages from that archive.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
umask 022

version=$(sed -n 's/^#define E2B_VERSION "\(.*\)"$/\1/p' runtime/include/e2b/base.h)
soversion=$(sed -n 's/^set(E2B_SOVERSION \(.*\))$/\1/p' generated/soname.cmake)
name=e2b-c-$version
out=$PWD/build/packages
maintainer="${DEBFULLNAME:-e2b-c} <${DEBEMAIL:-unset@e2b-c.invalid}>"

# In a checkout, only what git tracks, so that a stray key cannot be shipped.
list_sources() {
    if [[ -e .git ]]; then
        git ls-files -z
    else
        git init --quiet "$out/work"
        git --git-dir="$out/work/.git" --work-tree=. ls-files -z --others --exclude-standard
    fi
}

date_of_sources() {
    if [[ -e .git ]]; then git log -1 --format=%ct; else stat --format=%Y CMakeLists.txt; fi
}

# The same sources give the same bytes, whoever makes the archive and whenever.
make_archive() {
    list_sources | tar --create --null --files-from=- --transform="flags=r;s,^,$name/," \
        --mtime="@$SOURCE_DATE_EPOCH" --owner=0 --group=0 --numeric-owner --mode=go=u-w |
        gzip --no-name >"$out/$name.tar.gz"
}

make_debs() (
    tar --extract --file="$out/$name.tar.gz" --directory="$out/work"
    cd "$out/work/$name"
    cp -R packaging/debian debian
    for template in debian/*.in; do
        text=$(<"$template")
        text=${text//@VERSION@/"$version"}
        text=${text//@SOVERSION@/"$soversion"}
        text=${text//@MAINTAINER@/"$maintainer"}
        text=${text//@DATE@/"$(date --utc --rfc-email --date="@$SOURCE_DATE_EPOCH")"}
        printf '%s\n' "$text" >"${template%.in}"
    done
    if ! dpkg-buildpackage --build=binary --no-sign >"$out/build.log" 2>&1; then
        tail -n 30 "$out/build.log" >&2
        echo "The packages could not be built. The whole log is $out/build.log" >&2
        return 1
    fi
    mv ../*.deb "$out"
)

export SOURCE_DATE_EPOCH=${SOURCE_DATE_EPOCH:-$(date_of_sources)}
rm -rf "$out"
mkdir -p "$out/work"
make_archive
make_debs
rm -rf "$out/work"
printf '%s\n' "$out"/*.tar.gz "$out"/*.deb
