# shellcheck shell=bash disable=SC2154  # It shares variables with the scripts before it.
# Usage: PATH bases IDS. Prints those blobs, whose ids are on a line each.
# Usage: PATH note TOKEN MERGES. Each line of MERGES is an entry's index and the id of its merge.
open_base "$1"
if [[ $2 == bases ]]; then
    printf %s "$3" | sort -u | git cat-file --batch | gzip
    exit
fi
load_entries "$3"
load_offers
printf %s "$4" >"$work/merges" || exit
while read -r index merged; do
    entry=${entries[index]#* }
    [[ ! ${offers[/${entry#* }]} ]] || add_offer "${entry#* }" "${entry%% *}$merged"
done <"$work/merges"
save_offers
