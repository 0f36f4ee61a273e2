# shellcheck shell=bash disable=SC2034,SC2154  # It shares variables with the scripts around it.
# What diff and pull share. It follows base.sh and ignored.sh.

# Usage: PATH, as e2b__base_place gives it. Finds the workspace that holds it, locks that, and goes to
# its top. Sets `top` to its real path, and `below` to the rest of PATH, which may be "".
# With no workspace there, the script exits with 3.
open_base() {
    local path=${PWD%/}/${1#/} rest=''
    hash git || exit 127
    until cd -P "$path/" 2>/dev/null; do
        [[ $path ]] || exit 1
        [[ ${path##*/} == @(|.) ]] || rest=/${path##*/}$rest
        path=${path%/*}
    done
    top=${PWD%/} below=$rest
    until find_store "$top" && [[ -e $store/state || ! -x $store ]]; do
        [[ $top ]] || exit 3
        below=/${top##*/}$below top=${top%/*}
    done
    below=${below#/}
    if [[ ! -O $store && $EUID != 0 ]]; then
        echo "${top:-/} was uploaded for the user $(stat -c %U "$store"): Permission denied" >&2
        exit 1
    fi
    cd "$top/" 2>/dev/null || exit 3
    lock_store
}

# Sets `added` to what is not in the base, and that no rule leaves out.
find_added() {
    local path paths rules=''
    added=()
    [[ ! -e $store/rules ]] || rules=$(<"$store/rules")
    untracked "$rules" "${top:-/}" "$store/index" >"$work/unknown" || exit
    mapfile -d '' paths <"$work/unknown"
    ((${#paths[@]} > 0)) || return 0
    load_modes
    for path in "${paths[@]%/}"; do
        [[ ${was[/$path]} || ${modes[/$path]} ]] || ! is_wanted "$path" || added+=("$path")
    done
    examine "${added[@]}"
}

is_wanted() {
    [[ ! $below || $1/ == "$below"/* ]]
}

# Fills $work/changes with "STATUS OLD_MODE OLD_ID NEW_MODE NEW_ID PATH" for all that has changed at
# or under `below`, directories too, in no order. STATUS is A, M or D. What may not be read is left
# out, and is in `unreadable`.
list_changes() {
    local path old new status added
    scan_base
    find_added
    for path in "${changed[@]}" "${added[@]}"; do
        old=${was[/$path]:-0 -} new=${found[/$path]} status=M
        [[ $new ]] || unreadable+=("$path")
        # git cannot hold a few names, such as ".GIT".
        [[ $new && $new != "$old" && $new != 1*- ]] || continue
        is_wanted "$path" || continue
        [[ $old == '0 -' ]] && status=A
        [[ $new == '0 -' ]] && status=D
        printf '%s %s %s %s\0' "$status" "$old" "$new" "$path" || exit
    done >"$work/changes"
    # A mistyped path must not pass for one where nothing has changed.
    [[ -e ./$below || -L $below || -s $work/changes || ${#unreadable[@]} != 0 ]] ||
        { echo "$top/$below: No such file or directory" >&2 && exit 1; }
}

# Usage: FILE, of entries, whose contents list_changes has stored. Makes the base so for those paths.
# The journal lets a push catch up without the whole list.
advance_base() {
    prepare_advance "$1"
    { [[ ! -e $store/journal ]] || cat "$store/journal"; } | cat - "$1" >"$work/journal" &&
        mv -f "$work/journal" "$store/" || exit
    commit_advance
}
