# shellcheck shell=bash disable=SC2154  # It follows records.sh.
# Usage: FOLDER "STAMP PATH"... Tells what each repository holds already, and clears away those that
# are sent no longer.
RECENT_COMMITS=100
declare -A is_sent

print_held() {
    local sent
    git for-each-ref --format='%(objectname)'
    git rev-list --max-count="$RECENT_COMMITS" --all
    # After a reset, what was last sent is there until git collects it.
    sent=$(print_tips old | git cat-file --batch-check='%(objectname)' | grep -v ' ') &&
        are_whole <<<"$sent" && echo "$sent"
} 2>/dev/null

print_state() {
    find_directories || return
    read_record
    if [[ ${old[stamp]} == "$1" ]]; then
        echo same
        return
    fi
    local promised=("$shared"/objects/pack/*.promisor)
    if ((${#promised[@]} > 0)); then echo partial; else echo whole; fi
    print_held | sort -u
}

# Whether its files have gone, and it has no commit that it was not sent.
is_abandoned() {
    local others
    [[ $path && -d $GIT_DIR && ! -L $folder && $(ls -A "$folder") == .git ]] && find_directories &&
        read_record && [[ ${old[stamp]} ]] || return
    others=$(print_tips old | sed 's/^/^/' | git rev-list --all --reflog --stdin 2>/dev/null) &&
        [[ ! $others ]]
}

open_records "$1"
for repository in "${@:2}"; do
    read -r stamp path _ <<<"$repository"
    printf -v path %b "$path"
    enter "$path"
    is_sent[$record]=1
    print_state "$stamp"
    printf '\0'
done
for other in "$records"/*; do
    [[ -f $other && ! ${is_sent[$other]} ]] || continue
    read_facts old "$other"
    enter "${old[path]}"
    is_abandoned && rm -rf "$folder"
    [[ -e $GIT_DIR ]] || rm -f "$other"
done
exit 0
