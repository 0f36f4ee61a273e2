# shellcheck shell=bash disable=SC2154  # It shares variables with take.sh.
# Making the index anew from a commit and the facts, which is far less to send than all its entries.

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
    while IFS= read -r -d '' name; do
        is_indexed[/$name]=1
    done < <(print_index empty | xargs -0 -r git --literal-pathspecs -c core.fsmonitor= ls-files -z --)
    while IFS= read -r -d '' name; do
        mode=${name:3:3} name=${name#*$'\t'}
        [[ ! ${is_indexed[/$name]} ]] || continue
        [[ $target != "${new[commit]}" ]] && git cat-file -e "${new[commit]:-0}:$name" 2>/dev/null &&
            continue
        mkdir -p "$stage/intents/$name" && rmdir "$stage/intents/$name" &&
            : >"$stage/intents/$name" && chmod "${mode/000/644}" "$stage/intents/$name" &&
            GIT_WORK_TREE=$stage/intents git -c core.sparseCheckout=false -c core.fileMode=true \
                --literal-pathspecs add -N -f -- "$name" || exit
    done < <(print_index empty with-values)
    rm -rf "$stage/intents"
}

# What is staged goes on top of the commit that HEAD will be at, even if that is the sandbox's own.
plan_index() {
    local name
    local -x GIT_INDEX_FILE=$work/index
    git -c core.sparseCheckout=false read-tree "${target:---empty}" || exit
    { print_index staged with-values && print_index unmerged with-values; } |
        git update-index -z --index-info || exit
    add_intents
    # They name paths that such a commit may lack.
    print_index skipped | git update-index --skip-worktree -z --stdin || [[ $target != "${new[commit]}" ]] || exit
    print_index assumed | git update-index --assume-unchanged -z --stdin || [[ $target != "${new[commit]}" ]] || exit
    plan_move index "$own/index"
    for name in MERGE_HEAD MERGE_MODE MERGE_MSG CHERRY_PICK_HEAD REVERT_HEAD info/sparse-checkout; do
        plan_file "$own/$name" "${new_files[$name]}"
    done
    (set -C && : >"$own/index.lock") || fail 'git is at work in the sandbox, or has left index.lock'
    locks+=("$own/index.lock") litter+=("$own/index.lock")
}
