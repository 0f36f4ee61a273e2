# shellcheck shell=bash disable=SC2154,SC2034  # It shares variables with the scripts before it.
# Usage: PATH TOKEN [INDICES...]. Advances the base to the entries of that pull, but for those whose
# indices are given, with blanks between.
open_base "$1"
load_entries "$2"
load_offers
# shellcheck disable=SC2068
for index in ${@:3}; do unset 'entries[index]'; done
for entry in "${entries[@]}"; do
    offers[/${entry#* * }]=
    printf '%s\0' "$entry" || exit
done >"$work/applied"
advance_base "$work/applied"
rm -f "$store"/pull-*
save_offers
