# shellcheck shell=bash disable=SC2034,SC2154  # It shares variables with the scripts around it.
# What a pull keeps in the store between its steps. It follows changes.sh.
#
# pull-TOKEN has the entries that a pull fetched, in the order in which it sent them.
#
# offers has "OLD_ID +PAIRS PATH" for each change that has been sent and is not yet in the base. A
# pair is the id of what was sent and then the id of what that makes of the local file, newest
# first. So a pull knows the work of one that was cut off, and never merges a change in twice.
declare -A offers=()

# Usage: FILE. Sets `token`, which a push or other entries change.
name_entries() {
    token=$(stat -c '%i %y' "$store/state" | cat - "$1" | sha256sum) || exit
    token=${token:0:32}
}

# Usage: TOKEN. Sets `entries`. If a push or another pull has come between, nothing is left to do.
load_entries() {
    [[ -e $store/pull-$1 ]] && name_entries "$store/pull-$1" && [[ $token == "$1" ]] || exit 0
    mapfile -d '' entries <"$store/pull-$1"
}

load_offers() {
    local entry path
    [[ ! -e $store/offers ]] || while IFS= read -r -d '' entry; do
        path=${entry#* * }
        offers[/$path]=${entry%" $path"}
    done <"$store/offers"
}

# Usage: PATH PAIR.
add_offer() {
    local old=${offers[/$1]% *} pairs=${offers[/$1]#*+}
    pairs=$2${pairs/$2/}
    offers[/$1]="$old +${pairs:0:640}"
}

save_offers() {
    local path
    for path in "${!offers[@]}"; do
        [[ ! ${offers[$path]} ]] || printf '%s %s\0' "${offers[$path]}" "${path:1}" || exit
    done >"$work/offers" && mv -f "$work/offers" "$store/" || exit
}
