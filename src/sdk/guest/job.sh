# shellcheck shell=bash disable=SC2034,SC2154  # It follows report.sh, and start.sh for a start.
# The verbs of jobs. Each is safe to repeat.
#
# Usage: list | reserve | remove ID | read|kill ID VIEW...
#        start ID VIEW... SEGMENT TIMEOUT_MS AUTO_REMOVE IS_HOMELESS INPUT LINE TERMINAL_LIMIT
# VIEW is WAIT_SECONDS OUT_OFFSET ERR_OFFSET LIMIT TAIL. An empty time is no limit, and an empty flag
# is false. INPUT is "=" and text for printf's %b, or "<" if it was uploaded, or empty.
#
# A script before this one may name another `answerer`, and then does the waiting itself.

UNKNOWN_JOB=3
STILL_RUNNING=4

# Usage: OUT_OFFSET ERR_OFFSET LIMIT TAIL
# shellcheck disable=SC2317  # It is the default answerer.
answer() {
    [[ $has_started ]] || wait_for_end "$wait"
    report "$@"
}

list_jobs() {
    local store
    for store in "$old_store" "${stores[@]}"; do
        [[ $store == "$old_store" ]] || is_own_store "$store" || continue
        for dir in "$store"/*; do
            id=${dir##*/}
            describe
        done
    done
}

verb=$1 id=$2 wait=$3 terminal_limit=${14}
case $verb in
list) list_jobs ;;
reserve)
    make_store "${stores[0]}" || exit 1
    printf %s "${stores[0]#"$top"}"
    ;;
remove)
    find_job || exit "$UNKNOWN_JOB"
    is_running && exit "$STILL_RUNNING"
    # A child in the background may add a segment meanwhile.
    rm -rf "$dir" || rm -rf "$dir" || exit 1
    ;;
*)
    [[ $has_started && -z $answerer && $wait != 0.000 ]] && read -r ${wait:+-t "$wait"} -u 3
    find_job || exit "$UNKNOWN_JOB"
    await_launch
    [[ $has_started ]] || rouse_supervisor
    [[ $verb != kill ]] || { wait=10.000 && stop_job killed; }
    "${answerer-answer}" "${@:4:4}" || exit "$UNKNOWN_JOB"
    ;;
esac
exit 0
