# shellcheck shell=bash disable=SC2154  # It shares variables with take.sh.
# Making the index anew from a commit and the facts, which is far less to send than all its entries.

# Usage: KIND. It may be misled by a path, which costs only time.
has_facts() {
    [[ " ${new_index[*]}" == *" $1 "* ]]
}

# Usage: KIND [with-values]. Prints the paths of those facts about the index.
print_index() {
    local i
    for ((i = 0; i < ${#new_index[@]}; i += 3)); do
        [[ ${new_index[i]} == "$1" ]] || continue
        [[ $2 ]] && printf '%s\t' "${new_index[i + 2]}"
        printf '%s\0' "${new_index[i + 1]}"
    done
}

# git takes an intent to add only from a file, which the folder need not have.
add_intents() {
    local name mode
    local -A is_indexed
    print_index empty with-values >"$stage/empty" || exit
    [[ -s $stage/empty ]] || return 0
    git ls-files -z >"$stage/indexed" || exit
    while IFS= read -r -d '' name; do is_indexed[/$name]=1; done <"$stage/indexed"
    while IFS= read -r -d '' name; do
        mode=${name:3:3} name=${name#*$'\t'}
        [[ ! ${is_indexed[/$name]} ]] || continue
        [[ $target != "${new[commit]}" ]] && git cat-file -e "${new[commit]:-0}:$name" 2>/dev/null &&
            continue
        mkdir -p "$stage/intents/$name" && rmdir "$stage/intents/$name" &&
            : >"$stage/intents/$name" && chmod "${mode/000/644}" "$stage/intents/$name" &&
            GIT_WORK_TREE=$stage/intents git -c core.sparseCheckout=false -c core.fileMode=true \
                --literal-pathspecs add -N -f -- "$name" || exit
    done <"$stage/empty"
    rm -rf "$stage/intents"
}

# Usage: KIND OPTION. A commit of the sandbox's own may lack those paths.
mark() {
    has_facts "$1" || return 0
    print_index "$1" | git update-index "$2" -z --stdin || [[ $target != "${new[commit]}" ]] || exit
}

# What is staged goes on top of the commit that HEAD will be at, even if that is the sandbox's own.
plan_index() {
    local name
    local -x GIT_INDEX_FILE=$work/index
    git -c core.sparseCheckout=false read-tree "${target:---empty}" || exit
    { print_index staged with-values && print_index unmerged with-values; } |
        git update-index -z --index-info || exit
    add_intents
    mark skipped --skip-worktree
    mark assumed --assume-unchanged
    plan_move index "$own/index"
    for name in MERGE_HEAD MERGE_MODE MERGE_MSG CHERRY_PICK_HEAD REVERT_HEAD info/sparse-checkout; do
        plan_file "$own/$name" "${new_files[$name]}"
    done
    (set -C && : >"$own/index.lock") || fail 'git is at work in the sandbox, or has left index.lock'
    locks+=("$own/index.lock") litter+=("$own/index.lock")
}
