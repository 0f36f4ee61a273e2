# shellcheck shell=bash disable=SC2154,SC2034
# Usage: UPLOAD IS_STAGED [PATH RECIPE OLD_HASH NEW_HASH SIZE]... Replaces all of these files or none,
# and prints the working directory.
#
# A recipe's words make up the content: base64, OFFSET:SIZE for a part of the old file, or - for what
# was staged. That is UPLOAD, or with several files UPLOAD/N for the one in place N, from 0.
#
# With hashes it is an edit, and the exit code is 3 if a file is no longer the one with its OLD_HASH.
staged=${2:+${PWD%/}$1} draft_name=${1##*/}.new
shift 2
given=("$@") count=$(($# / 5))
owner=
is_done=
# By each file's place: where it is, whether it has been swapped, and its mode if it is overwritten.
targets=() swapped=() overwritten=()
declare -A inodes=()

# Usage: FUNCTION [PLACE...]. Runs it for each, with these variables set.
for_files() {
    local action=$1
    shift
    for place; do
        target=${targets[place]} recipe=${given[place * 5 + 1]} old_hash=${given[place * 5 + 2]}
        new_hash=${given[place * 5 + 3]} size=${given[place * 5 + 4]}
        draft=${target%/*}/$draft_name$place upload=$staged
        ((count == 1)) || upload+=/$place
        "$action"
    done
}

content() {
    local word
    for word in $recipe; do
        case $word in
        -) cat "$upload" ;;
        0:*) head -c "${word#*:}" "$target" ;;
        # The first may well be cut off by the second.
        *:*) { tail -c "+$((${word%:*} + 1))" "$target" 2>/dev/null || :; } | head -c "${word#*:}" ;;
        *) printf %s "$word" | base64 -d ;;
        esac || return
    done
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

is_special() {
    [[ -e $target && (! -f $target || $target == /proc/* || $target == /sys/*) ]]
}

find_target() {
    target=${PWD%/}/${given[place * 5]}
    [[ ! -d $target && $target != */ ]] || fail "$target: Is a directory"
    if [[ -L $target ]]; then
        resolve "$target" || fail "$target is a broken link, or a loop of them"
        target=$resolved
    fi
    ((count == 1)) || ! is_special || fail "$target: It is not a regular file, so edit it by itself"
    targets[place]=$target
}

# It holds nothing that could be replaced.
write_special() {
    [[ -w $target ]] || fail "$target: Permission denied"
    require_unchanged
    midway=1
    # shellcheck disable=SC2016  # The inner shell opens it, since a pipe may have no reader.
    content | timeout 30 bash -c 'exec cat >"$0"' "$target" || fail "$target did not take it all"
}

# An upload is moved if it can be, which needs no more room and keeps its metadata.
make_draft() {
    [[ ! $old_hash || -e $target ]] || exit 3
    make_directory "${target%/*}"
    litter+=("$draft")
    if [[ $recipe == - ]]; then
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
    [[ $recipe != *:* ]] || has_hash "$draft" "$new_hash" || exit 3
}

# Others do not take our lock. So the old file is kept, to be put back if one of them has written to
# it between the last look and the rename, or if another of the files cannot be replaced.
swap_if_unchanged() {
    local old=$draft.old
    litter+=("$old")
    ln "$target" "$old" 2>/dev/null || ((count == 1)) || return
    require_unchanged
    [[ ! -e $old || $old -ef $target ]] || exit 3
    mv -f "$draft" "$target" || return
    swapped[place]=1
    [[ ! -e $old ]] || has_hash "$old" "$old_hash" || exit 3
}

swap() {
    if [[ $old_hash ]]; then
        swap_if_unchanged
    else
        mv -f "$draft" "$target"
    fi
}

swap_back() {
    has_hash "$target" "$new_hash" && mv -f "$draft.old" "$target" && return
    midway=1
    printf %s "another process wrote to $target at the same moment, and part of that may be lost" >&2
}

# A rename would part a file from its hard links, and cannot replace one that is a mount.
replace() {
    local facts inode links user mode
    if [[ ! -e $target ]]; then
        [[ ! $old_hash ]] || exit 3
        swap || exit
        return
    fi
    facts=$(stat -c '%d:%i %h %u:%g %a' "$target") || exit
    inode=${facts%% *} facts=${facts#* }
    links=${facts%% *} mode=${facts##* } user=${facts#* } user=${user% *}
    [[ ! ${inodes[$inode]} ]] || exit 3 # It has become one with another since they were read.
    if ((links == 1)); then
        [[ ! $staged && -O $target && -G $target && -G $draft ]] || chown "$user" "$draft" || exit
        chmod "$mode" "$draft" || exit
        swap && return
    fi
    inodes[$inode]=1 overwritten[place]=$mode
}

note_pair() {
    require_unchanged
    pairs+=("$draft" "$target")
}

# A write drops the set-id bits.
restore_mode() {
    ((8#${overwritten[place]} < 8#2000)) || chmod "${overwritten[place]}" "$target" 2>/dev/null
}

# What cannot be undone comes last.
replace_all() {
    local pairs=()
    lock
    for_files make_draft "${!targets[@]}"
    ((count == 1)) || for_files require_unchanged "${!targets[@]}"
    for_files replace "${!targets[@]}"
    for_files note_pair "${!overwritten[@]}"
    ((${#pairs[@]} == 0)) || overwrite "${pairs[@]}"
    for_files restore_mode "${!overwritten[@]}"
    # Mostly nothing is left to remove, which saves a process.
    [[ -e $draft || $staged || $old_hash ]] || litter=()
}

undo_and_finish() {
    local code=$?
    [[ $is_done ]] || for_files swap_back "${!swapped[@]}"
    finish "$code"
}
trap undo_and_finish EXIT

[[ ! $staged ]] || adopt "$staged"
for ((place = 0; place < count; place++)); do
    find_target
done
if is_special; then
    for_files write_special 0
else
    replace_all
fi
is_done=1
printf %s "$PWD"
