# shellcheck shell=bash disable=SC2154,SC2034
# Usage: PATH UPLOAD IS_STAGED BASE64 OLD_HASH NEW_HASH HEAD TAIL SIZE. Replaces a file with one of
# that size, and prints the working directory. The content is in the file UPLOAD if it is staged, and
# otherwise in BASE64.
#
# With hashes it is an edit: the content goes between the first HEAD and the last TAIL bytes of the
# file, and the exit code is 3 if the file is no longer the one with OLD_HASH.
target=${PWD%/}/$1 draft_name=${2##*/}.new upload=${3:+${PWD%/}$2} base64=$4
old_hash=$5 new_hash=$6 head=$7 tail=$8 size=$9
owner=

content() {
    ((head == 0)) || head -c "$head" "$target" || return
    if [[ $upload ]]; then
        cat "$upload"
    else
        printf %s "$base64" | base64 -d
    fi || return
    ((tail == 0)) || tail -c "$tail" "$target"
}

has_hash() {
    local hash
    [[ -e $1 ]] || return
    hash=$(sha256sum <"$1") || exit
    [[ $hash == "$2"* ]]
}

require_unchanged() {
    [[ ! $old_hash ]] || has_hash "$target" "$old_hash" || exit 3
}

make_directory() {
    [[ ! $1 || -d $1 ]] && return
    [[ ! -e $1 ]] || fail "$1: Not a directory"
    make_directory "${1%/*}"
    mkdir -p "$1" || exit
    made=("$1" "${made[@]}")
    [[ ! $owner ]] || chown "$owner" "$1" || exit
}

# An upload is moved if it can be, which needs no more room and keeps its metadata.
make_draft() {
    litter+=("$draft")
    if [[ $upload ]] && ((head + tail == 0)); then
        { [[ ! -e $target ]] || chmod 600 "$upload"; } && mv "$upload" "$draft" &&
            chown "$owner" "$draft" || exit
    else
        [[ ! -e $target ]] || umask 077
        : >"$draft" || exit
        content >"$draft"
        (($? != 127)) || exit 127
    fi
    if [[ $(size_of "$draft") != "$size" ]]; then
        require_unchanged
        explain_short_write "$draft"
        exit 1
    fi
    ((head + tail == 0)) || has_hash "$draft" "$new_hash" || exit 3
}

# Others do not take our lock. So the old file is kept, and put back if one of them has written to it
# between the last look and the rename.
swap_if_unchanged() {
    local old=$draft.old
    litter+=("$old")
    ln "$target" "$old" 2>/dev/null
    require_unchanged
    [[ ! -e $old || $old -ef $target ]] || exit 3
    mv -f "$draft" "$target" || return
    midway=1
    [[ ! -e $old ]] || has_hash "$old" "$old_hash" && return
    has_hash "$target" "$new_hash" ||
        fail 'another process wrote to the file at the same moment, and part of that may be lost'
    mv -f "$old" "$target" || exit
    midway=
    exit 3
}

swap() {
    if [[ $old_hash ]]; then
        swap_if_unchanged
    else
        mv -f "$draft" "$target"
    fi
}

# A rename would part a file from its hard links, and cannot replace one that is a mount.
replace() {
    local facts links user mode
    facts=$(stat -c '%h %u:%g %a' "$target") || exit
    links=${facts%% *} mode=${facts##* } user=${facts#* } user=${user% *}
    if ((links == 1)); then
        [[ ! $upload && -O $target && -G $target && -G $draft ]] || chown "$user" "$draft" || exit
        chmod "$mode" "$draft" || exit
        swap && return
    fi
    require_unchanged
    overwrite "$draft" "$target"
    ((8#$mode < 8#2000)) || chmod "$mode" "$target" 2>/dev/null # A write drops the set-id bits.
}

[[ ! $upload ]] || adopt "$upload"
[[ ! -d $target && $target != */ ]] || fail "$target: Is a directory"
if [[ -L $target ]]; then
    resolve "$target" || fail "$target is a broken link, or a loop of them"
    target=$resolved
fi
if [[ -e $target && (! -f $target || $target == /proc/* || $target == /sys/*) ]]; then
    # It holds nothing that could be replaced.
    [[ -w $target ]] || fail "$target: Permission denied"
    require_unchanged
    midway=1
    # shellcheck disable=SC2016  # The inner shell opens it, since a pipe may have no reader.
    content | timeout 30 bash -c 'exec cat >"$0"' "$target" || fail "$target did not take it all"
else
    draft=${target%/*}/$draft_name
    lock
    [[ ! $old_hash || -e $target ]] || exit 3
    make_directory "${target%/*}"
    make_draft
    if [[ -e $target ]]; then
        replace
    else
        [[ ! $old_hash ]] || exit 3
        swap || exit
    fi
    # Mostly nothing is left to remove, which saves a process.
    [[ -e $draft || $upload || $old_hash ]] || litter=()
fi
printf %s "$PWD"
