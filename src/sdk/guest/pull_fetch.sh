# shellcheck shell=bash disable=SC2154  # It shares variables with the scripts before it.
# Usage: PATH. Prints what has changed there, in the form that workspace/pull/incoming.h describes.

# The base may hold work that was never committed, which a reset or a clean here has thrown away.
keep_replaced() {
    git checkout-index -fz --stdin --prefix="$store/replaced/" <"$work/replaced" &&
        shut_copies "$store/replaced"
}

open_base "$1"
[[ ! $below || ! -f $below ]] || { echo "$1: Not a directory" >&2 && exit 1; }
list_changes
load_offers
declare -A sent=()
while IFS= read -r -d '' entry; do
    path=${entry#* * * * * } entry=${entry:2}
    [[ $path == "$below" ]] || sent[/$path]=${entry%" $path"}
done <"$work/changes"
for path in "${!offers[@]}"; do
    [[ ${sent[$path]} ]] || ! is_wanted "${path:1}" || offers["$path"]=
done

names=("${!sent[@]}")
print_in_order '\0' "${names[@]#/}" >"$work/paths" || exit
while IFS= read -r -d '' path; do
    read -r old_mode old mode id <<<"${sent[/$path]}"
    [[ ${offers[/$path]} == "$old "* ]] || offers[/$path]="$old +"
    printf '%s %s %s\0' "${sent[/$path]}" "${offers[/$path]#* }" "${path#"$below/"}" &&
        printf '%s %s %s\0' "$mode" "$id" "$path" >&3 || exit
    [[ $id == - ]] || add_offer "$path" "$id$id"
    [[ $id == - || ${mode:0:2}$id == "${old_mode:0:2}$old" ]] || echo "$id" >&4 || exit
    [[ $old == - || $old == "$id" ]] || printf '%s\0' "$path" >&5 || exit
done <"$work/paths" >"$work/list" 3>"$work/sent" 4>"$work/ids" 5>"$work/replaced"
[[ ! -s $work/replaced ]] || keep_replaced 2>/dev/null ||
    { echo 'cannot keep copies of what the pull would replace; see if /var/tmp has room' >&2 && exit 1; }
save_offers
name_entries "$work/sent"
kept=("$store"/pull-*)
((${#kept[@]} < 8)) || rm -f "${kept[@]}"
mv -f "$work/sent" "$store/pull-$token" || exit

{
    printf '%s %s %s %s %s\0' "$token" "${store##*-}" "$base_source" "${#unreadable[@]}" "$below" &&
        cat "$work/list" && printf '\0' && sort -u "$work/ids" | git cat-file --batch
} | gzip
