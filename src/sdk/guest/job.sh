# shellcheck shell=bash disable=SC2034,SC2154  # It follows records.sh and supervisor.sh.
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
WORKDIR_IS_GONE=5
LARGEST_SEGMENT_IN_MEMORY=131072

make_store() {
    [[ -d $1 ]] || mkdir -m 700 "$1" || [[ -d $1 ]] || return 1
    is_own_store "$1" || ! echo "$1 is another user's: Permission denied" >&2
}

# Usage: AUTO_REMOVE LINE. The state comes last, since with it the job exists. There must be room
# for a little output too.
write_record() {
    printf %s "$2" >"$dir/command" &&
        printf %65536s '' >"$dir/out.000000000000" && true >"$dir/out.000000000000" &&
        { [[ . -ef $home ]] || printf %s "${PWD#"$top"}" >"$dir/cwd"; } &&
        { [[ -z $1 ]] || true >"$dir/auto-remove"; } && store_state -1
}

# Usage: AUTO_REMOVE LINE. Whoever makes the folder starts the job, so it fails if another attempt
# has come first.
claim_job() {
    local store
    read_birth $$
    supervisor=$$ birth=$born pid=0
    printf -v started '%(%s)T' -1
    for store in "${stores[@]}"; do
        dir=$store/$id
        if make_store "$store" && mkdir "$dir"; then
            write_record "$@" && return 0
            rm -rf "$dir"
        fi
        find_job && return 1
        ((segment < LARGEST_SEGMENT_IN_MEMORY)) || segment=$LARGEST_SEGMENT_IN_MEMORY
    done
    exit 1
}

# Usage: INPUT. Makes it standard input. It takes no room once the job has closed it.
open_input() {
    case $1 in
    '<') exec <"${stores[0]}/$id.input" && rm -f "${stores[0]}/$id.input" ;;
    =*) exec < <(exec 2>&- && printf %b "${1:1}") ;;
    *) exec </dev/null ;;
    esac
}

# Usage: WAIT_SECONDS SEGMENT TIMEOUT_MS AUTO_REMOVE IS_HOMELESS INPUT LINE
start_job() {
    find_job && return 0
    [[ $5 && -d $home && -d $sandbox_home ]] && exit "$WORKDIR_IS_GONE"
    hash dd env head mkdir stat tail || exit 127
    segment=$2
    claim_job "$4" "$7" || return 0
    if ! { open_input "$6" && open_pipe && exec 8>/proc/self/fd/3; }; then
        rm -rf "$dir"
        exit 1
    fi
    set -m
    supervise "$3" "$7" <&0 >/dev/null 2>&1 3<&- &
    set +m
    exec </dev/null 8>&-
    [[ $1 == 0.000 ]] || read -r ${1:+-t "$1"} -u 3
    has_waited=1
}

# Usage: OUT_OFFSET ERR_OFFSET LIMIT TAIL
answer() {
    [[ $has_waited ]] || wait_for_end "$wait"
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

verb=$1 id=$2 wait=$3 terminal_limit=${14} has_waited=''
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
    [[ $verb != start ]] || start_job "${start_wait-$wait}" "${@:8}"
    find_job || exit "$UNKNOWN_JOB"
    await_launch
    [[ $verb != kill ]] || { wait=10.000 && stop_job killed; }
    "${answerer-answer}" "${@:4:4}" || exit "$UNKNOWN_JOB"
    ;;
esac
exit 0
