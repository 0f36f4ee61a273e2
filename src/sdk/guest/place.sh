# shellcheck shell=bash disable=SC2034,SC2154  # It follows records.sh.
# The place that a conversation with a job has reached, which docs/jobs.md describes. The call that
# came last holds it, and only that one may move it. `token` names the call that we are part of.

# Sets place_out, place_err, holder, holder_attempt and standing.
read_place() {
    read -r place_out place_err holder holder_attempt standing <"$dir/place" ||
        place_out=0 place_err=0 holder='' standing=settled
} 2>/dev/null

# Usage: OUT ERR ATTEMPT STANDING. It is written over the same bytes, which a full disk allows.
store_place() {
    printf '%-95s\n' "$1 $2 $token $3 $4" 1<>"$dir/place"
} 2>/dev/null
