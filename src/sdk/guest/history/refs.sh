# shellcheck shell=bash disable=SC2004,SC2034,SC2154  # It shares variables with take.sh.
# Planning how refs and HEAD move. Only what has changed since the last send moves, and no commit
# that was made here is lost by that.

# Sets the maps `here` and `under`, which has the refs below each prefix, and `branch` and `commit`.
read_refs() {
    local object name target prefix
    here=() under=()
    git for-each-ref --format='%(objectname) %(refname) %(symref)' >"$stage/refs" || exit
    while read -r object name target; do
        [[ $target ]] && continue
        here[$name]=$object prefix=$name
        while [[ $prefix == */*/*/* ]]; do
            prefix=${prefix%/*}
            under[$prefix]+=$name$'\n'
        done
    done <"$stage/refs"
    branch=$(git symbolic-ref -q HEAD)
    commit=$(git rev-parse -q --verify HEAD)
}

# Usage: REF OBJECT. Gives it a name that no push will move, unless that is where it was sent.
keep() {
    local name=${1#refs/*/} kind=refs/kept
    [[ $2 != "${old_refs[$1]}" ]] || return 0
    [[ $1 == refs/heads/* || $1 == HEAD ]] && kind=refs/heads
    [[ $1 == refs/tags/* ]] && kind=refs/tags
    name=${name//\//-}
    kept=$kind/sandbox-${name:0:100}-${2:0:8}
    first+=("update $kept $2")
    say "${1#refs/heads/} had changed in the sandbox too, and is kept there as ${kept#refs/heads/}"
}

remove() {
    first+=("delete $1 ${here[$1]}")
    here[$1]=''
}

# git cannot have both "a" and "a/b".
clear_way_for() {
    local name prefix=$1 others=()
    mapfile -t others < <(printf %s "${under[$1]}")
    while [[ $prefix == */*/*/* ]]; do
        prefix=${prefix%/*}
        others+=("$prefix")
    done
    for name in "${others[@]}"; do
        [[ ${here[$name]} ]] || continue
        keep "$name" "${here[$name]}"
        remove "$name"
        [[ $name != "$branch" ]] || moves_head=1
    done
}

plan_ref() {
    local was=${here[$1]} object=${new_refs[$1]}
    [[ $object != "${old_refs[$1]}" && $object != "$was" ]] || return 0
    if [[ ! $was ]]; then
        ((${#here[@]} == 0)) || clear_way_for "$1"
    elif [[ $was != "${old_refs[$1]}" ]] &&
        { [[ $1 == refs/tags/* ]] || ! git merge-base --is-ancestor "$was" "$object" 2>/dev/null; }; then
        keep "$1" "$was"
    fi
    # With the old value, so that a commit made just now stops it.
    second+=("update $1 $object ${was:-${object//?/0}}")
}

plan_head() {
    [[ ${old[stamp]} && ${new[branch]} == "${old[branch]}" ]] || moves_head=1
    [[ ${new[branch]} || ${new[commit]} == "${old[commit]}" ]] || moves_head=1
    [[ $moves_head ]] || return 0
    if [[ ! $branch && $commit != "${old[commit]}" && $commit != "${new[commit]}" &&
        ! $(git for-each-ref --count=1 --contains "$commit") ]]; then
        keep HEAD "$commit"
    fi
    branch=${new[branch]}
    # The sandbox may have deleted it.
    [[ ! $branch || ${here[$branch]} ]] || old_refs[$branch]=''
}

# Sets the two transactions `first` and `second`, `moves_head`, `branch` to where HEAD will be, and
# `target` to its commit.
plan_refs() {
    local name
    local -A here under
    first=() second=() moves_head=''
    read_refs
    plan_head
    for name in "${!new_refs[@]}"; do plan_ref "$name"; done
    [[ ! $moves_head ]] || branch=${new[branch]}
    for name in "${!old_refs[@]}"; do
        [[ ! ${new_refs[$name]} && $name != "$branch" && ${here[$name]} ]] &&
            [[ ${here[$name]} == "${old_refs[$name]}" ]] && remove "$name"
    done
    if [[ ! $branch ]]; then
        target=$commit
        [[ ! $moves_head ]] || target=${new[commit]}
    elif [[ ${new_refs[$branch]} && ${new_refs[$branch]} != "${old_refs[$branch]}" ]]; then
        target=${new_refs[$branch]}
    else
        target=${here[$branch]}
    fi
    [[ $branch == "${new[branch]}" || ${new[commit]} == "${old[commit]}" ]] ||
        say "HEAD stays where the sandbox put it, on ${branch:-a commit of its own}"
}

transact() {
    (($# == 0)) || printf '%s\n' "$@" | git update-ref -m 'sent from outside' --no-deref --stdin
}

move_refs() {
    local name
    transact "${first[@]}" && transact "${second[@]}" || exit
    if [[ $moves_head && $branch ]]; then
        git symbolic-ref HEAD "$branch" || exit
    elif [[ $moves_head ]]; then
        transact "update HEAD $target" || exit
    fi
    # Whatever stands in the way of one of these is the sandbox's own.
    for name in "${!old_links[@]}"; do
        [[ ${new_links[$name]} ]] || git symbolic-ref -q -d "$name" 2>/dev/null
    done
    for name in "${!new_links[@]}"; do
        [[ ${new_links[$name]} == "${old_links[$name]}" ]] ||
            git symbolic-ref "$name" "${new_links[$name]}" 2>/dev/null
    done
}
