# shellcheck shell=bash disable=SC2034,SC2154  # It follows records.sh and supervisor.sh.
# The first half of job.sh's verb `start`. bash runs a script as it reads it, so the job is under
# way while the rest is read. If it sets `has_started`, descriptor 3 ends when the job does.

WORKDIR_IS_GONE=5
LARGEST_SEGMENT_IN_MEMORY=131072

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

# Usage: SEGMENT TIMEOUT_MS AUTO_REMOVE IS_HOMELESS INPUT LINE
start_job() {
    find_job && return 0
    [[ $4 && -d $home && -d $sandbox_home ]] && exit "$WORKDIR_IS_GONE"
    hash dd env head mkdir stat tail || exit 127
    segment=$1
    claim_job "$3" "$6" || return 0
    if ! { open_input "$5" && open_pipe && exec 8>/proc/self/fd/3; }; then
        rm -rf "$dir"
        exit 1
    fi
    set -m
    supervise "$2" "$6" <&0 >/dev/null 2>&1 3<&- &
    set +m
    exec </dev/null 8>&-
    has_started=1
}

id=$2
[[ $1 != start ]] || start_job "${@:8}"
