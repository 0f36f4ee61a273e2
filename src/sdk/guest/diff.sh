# shellcheck shell=bash disable=SC2154
# Usage: PATH LIMIT [binary]. Prints a record "STATUS PATH" for each changed file at or under PATH, an empty
# record, and at most LIMIT bytes of their diff. STATUS is as in list_changes, or U for unreadable.
open_base "$1"
list_changes
while IFS= read -r -d '' entry; do
    [[ $entry =~ ^.\ ([^ ]*)\ ([^ ]*)\ ([^ ]*)\ ([^ ]*)\  ]]
    old=${BASH_REMATCH[1]} old_id=${BASH_REMATCH[2]} new=${BASH_REMATCH[3]} new_id=${BASH_REMATCH[4]}
    path=${entry:${#BASH_REMATCH[0]}}
    [[ $old_id$new_id != -- ]] || continue
    status=M
    if [[ $old_id == - ]]; then status=A; else printf '%s %s\t%s\0' "$old" "$old_id" "$path" >&3; fi
    if [[ $new_id == - ]]; then status=D; else printf '%s %s\t%s\0' "$new" "$new_id" "$path" >&4; fi
    printf '%s %s\0' "$status" "$path"
done <"$work/changes" 3>"$work/before" 4>"$work/after"
for path in "${unreadable[@]}"; do
    ! is_wanted "$path" || printf 'U %s\0' "$path"
done
printf '\0'

tree_of() {
    git_on "$1-index" update-index -z --index-info <"$work/$1" && git_on "$1-index" write-tree
}

[[ -s $work/before || -s $work/after ]] || exit 0
before=$(tree_of before) && after=$(tree_of after) || exit
git diff-tree -p ${3:+--binary} "$before" "$after" | head -c "$2"
# 141 is the end that head gives it.
[[ ${PIPESTATUS[*]} == @(0|141)' 0' ]]
