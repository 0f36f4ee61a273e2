# shellcheck shell=bash disable=SC2154,SC2034
# Usage: UPLOAD IS_STAGED [PATH RECIPE OLD_HASH NEW_HASH SIZE]... Replaces all of these files or none,
# and prints the working directory.
#
# A recipe's words, which the byte 31 parts, make up the content: =TEXT, base64, OFFSET:SIZE for a part
# of the old file, or - for what was staged. That is UPLOAD, or with several files UPLOAD/N for the one
# in place N, from 0.
#
# With hashes it is an edit, and the exit code is 3 if a file is no longer the one with its OLD_HASH.
#
# A process costs more than the writing does. So one serves all the files, wherever a utility allows.
set -f
staged=${2:+${PWD%/}$1} draft_name=${1##*/}.new
shift 2
given=("$@") count=$(($# / 5))
owner=
is_done=
# By each file's place: where it is and its draft, the owner and mode that the draft still needs,
# whether it has been swapped, and its mode, in `overwritten` if it cannot be swapped.
targets=() drafts=() owners=() new_modes=() swapped=() modes=() overwritten=()
# The files for the next check, and the hashes that those should have.
paths=() hashes=''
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
    local word code IFS=$'\x1f'
    for word in $recipe; do
        case $word in
        =*) printf %s "${word:1}" ;;
        -) cat "$upload" ;;
        0:*) head -c "${word#*:}" "$target" ;;
        *:*)
            # The first may well be cut off by the second.
            tail -c "+$((${word%:*} + 1))" "$target" 2>/dev/null | head -c "${word#*:}"
            code=${PIPESTATUS[1]}
            ((code == 0)) || return "$code"
            ;;
        *) printf %s "$word" | base64 -d ;;
        esac || return
    done
}

# Usage: PATH HASH. An edit's next check covers that file too.
expect() {
    [[ ! $2 ]] || paths+=("$1") hashes+=$2
}

# Whether all is as expected. A name may span lines, or have a backslash put before its hash.
check() {
    local IFS=$'\n' files=("${paths[@]}") wanted=$hashes file rows row found=''
    paths=() hashes=''
    for file in "${files[@]}"; do
        [[ -e $file ]] || return
    done
    [[ ! $wanted ]] || rows=$(sha256sum "${files[@]}") || exit
    for row in $rows; do
        [[ ! $row =~ ^\\?([0-9a-f]{64})\ [\ *]/ ]] || found+=${BASH_REMATCH[1]}
    done
    [[ $found == "$wanted" ]]
}

require_unchanged() {
    expect "$target" "$old_hash"
    check || exit 3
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
    drafts[place]=$draft
    measured+=("$draft")
    [[ ! -e $target ]] || measured+=("$target") modes[place]=unknown
    [[ ! $old_hash || ${modes[place]} ]] || exit 3
}

# Takes five of `facts` for the draft, and five for the file if there is one. A rename would part that
# from its hard links.
plan() {
    local own=("${facts[@]:next:10}")
    next=$((next + 5))
    if [[ ${own[0]} != "$size" ]]; then
        require_unchanged
        explain_short_write "$draft"
        exit 1
    fi
    [[ ${modes[place]} ]] || return 0
    next=$((next + 5))
    [[ ! ${inodes[${own[6]}]} ]] || exit 3 # It has become one with another since they were read.
    inodes[${own[6]}]=1 modes[place]=${own[9]}
    if ((own[7] > 1)); then
        overwritten[place]=${modes[place]}
    else
        [[ ${own[3]} == "${own[8]}" ]] || owners[place]=${own[8]}
        [[ ${own[4]} == "${own[9]}" ]] || new_modes[place]=${own[9]}
    fi
}

plan_all() {
    local rows facts next=0
    rows=$(stat -c '%s %d:%i %h %u:%g %a' "${measured[@]}") || exit
    # shellcheck disable=SC2206
    facts=($rows)
    for_files plan "${!targets[@]}"
}

# Usage: COMMAND ARRAY. Runs it once for each value in that, on the drafts in the same places.
give() {
    local -n values=$2
    local -A given_already=()
    local value i group
    for value in "${values[@]}"; do
        [[ ! ${given_already[$value]} ]] || continue
        given_already[$value]=1 group=()
        for i in "${!values[@]}"; do
            [[ ${values[i]} != "$value" ]] || group+=("${drafts[i]}")
        done
        "$1" "$value" "${group[@]}" || exit
    done
}

# Others do not take our lock. So the old file is kept, to be put back if one of them has written to
# it between the last look and the rename, or if another of the files cannot be replaced.
keep_old() {
    expect "$draft" "$new_hash"
    expect "$target" "$old_hash"
    [[ $old_hash && ! ${overwritten[place]} ]] || return 0
    litter+=("$draft.old")
    ln "$target" "$draft.old" 2>/dev/null || ((count == 1)) || overwritten[place]=${modes[place]}
}

# A rename cannot replace a file that is a mount.
swap() {
    if [[ ! ${overwritten[place]} ]]; then
        [[ ! -e $draft.old || $draft.old -ef $target ]] || exit 3
        if mv -f "$draft" "$target"; then
            [[ ! $old_hash ]] || swapped[place]=1
            [[ ! -e $draft.old ]] || expect "$draft.old" "$old_hash"
            return
        fi
        [[ ${modes[place]} ]] || exit 1
        overwritten[place]=${modes[place]}
    fi
    expect "$target" "$old_hash"
    pairs+=("$draft" "$target")
}

swap_back() {
    expect "$target" "$new_hash"
    check && mv -f "$draft.old" "$target" && return
    midway=1
    printf %s "another process wrote to $target at the same moment, and part of that may be lost" >&2
}

# A write drops the set-id bits.
restore_mode() {
    ((8#${overwritten[place]} < 8#2000)) || chmod "${overwritten[place]}" "$target" 2>/dev/null
}

# What cannot be undone comes last.
replace_all() {
    local measured=() pairs=()
    lock
    for_files make_draft "${!targets[@]}"
    plan_all
    give chown owners
    give chmod new_modes
    for_files keep_old "${!targets[@]}"
    check || exit 3
    for_files swap "${!targets[@]}"
    check || exit 3
    ((${#pairs[@]} == 0)) || overwrite "${pairs[@]}"
    for_files restore_mode "${!overwritten[@]}"
    # Mostly nothing is left to remove, which saves a process.
    [[ -e $draft || $staged || $old_hash ]] || litter=()
}

undo_and_finish() {
    local code=$?
    paths=() hashes=''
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
