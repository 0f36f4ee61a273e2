# shellcheck shell=bash disable=SC2317  # The supervisor's functions are called by another shell.
# Jobs. It follows tree.sh, and docs/sdk.md describes the files that it keeps.
#
# Usage: list | remove ID | read|kill ID VIEW... | start ID VIEW... SEGMENT TIMEOUT LINE
#   VIEW is WAIT OUT_OFFSET ERR_OFFSET LIMIT TAIL. Times are seconds, or empty for no limit.
# It prints records: a line "NAME NUMBER SIZE", then SIZE bytes. It exits with 3 for an unknown job,
# and with 4 for one that is still running.
#
# The supervisor holds a lock until it has stored the exit code. So waiting is taking that lock, and
# a free lock with no exit code is a job that was lost.

# shellcheck disable=SC2154
jobs_dir=$sandbox_home/.e2b/jobs/v1

# Cuts standard input into numbered segments, of which the first and the latest seven are kept. If
# the disk is full, the job must still not block on its output.
collect() {
    # shellcheck disable=SC2016
    SHELL=/bin/bash split -a 12 -d -b "$segment" --filter '
        old=$((10#${FILE##*.} - 7))
        ((old < 1)) || { printf -v old %012d "$old" && rm -f "${FILE%.*}.$old"; }
        exec cat >"$FILE"' - "$dir/$1." || {
        : >"$dir/gap"
        cat >/dev/null
    }
}

# The job's own variables arrive wrapped, so that they cannot disturb this script. The sandbox's are
# taken as they were before it ran, since it may have set one of the same name.
run_line() {
    local entry inherited=() own=("E2B_JOB=$id")
    # shellcheck disable=SC2154
    for entry in "${sandbox_variables[@]}"; do
        case $entry in
        E2B_JOB_ENV_*) own+=("${entry#*=}") ;;
        *) inherited+=("$entry") ;;
        esac
    done
    exec env -i -- "${inherited[@]}" "${own[@]}" /bin/bash -l -c -- "$1"
}

# Usage: SECONDS, or nothing for no limit. flock reads the decimal point of the locale.
wait_for_end() {
    LC_ALL=C flock -s ${1:+-w "$1"} "$dir/lock" true
}

is_running() {
    [[ ! -e $dir/exit ]] && ! flock -sn "$dir/lock" true
}

# For a file that another process is about to write.
await_file() {
    local tries
    for ((tries = 0; tries < 500; tries++)); do
        [[ -s $dir/$1 ]] && return
        sleep 0.01
    done
}

stop_job() {
    local pid=''
    if is_running; then
        [[ -e $dir/stopped ]] || echo "$1" >"$dir/stopped"
        await_file pid
        read -r pid 2>/dev/null <"$dir/pid"
    fi
    kill_descendants "$pid" "E2B_JOB=$id"
    [[ -z $pid ]] || kill -KILL "$pid" 2>/dev/null
}

# The collectors are in the supervisor's process group, and sleep unless they have bytes in hand.
are_collectors_idle() {
    local file stat
    for file in /proc/[0-9]*/stat; do
        [[ $file != /proc/$$/stat ]] && read -r -d '' stat <"$file"
        [[ ${stat##*) } =~ ^[RD]\ [0-9]+\ $$\  ]] && return 1
    done
    return 0
} 2>/dev/null

# Usage: COLLECTOR FD. Waits until what the job wrote is stored. With no writer left, the pipe reads
# as ready and the collector ends. If a background child holds it open, it falls quiet instead.
drain() {
    local turn quiet=0
    for ((turn = 0; turn < 1000 && quiet < 3; turn++)); do
        kill -0 "$1" 2>/dev/null || return 0
        ! read -r -t 0 -u "$2" && are_collectors_idle && ((++quiet))
        sleep 0.005
    done
}

# Usage: TIMEOUT LINE. Descriptor 9 holds the lock.
supervise() {
    local input=/dev/null out err pid code
    [[ -e $dir/input ]] && input=$dir/input
    collect out 9>&- <"$dir/out-pipe" &
    out=$!
    collect err 9>&- <"$dir/err-pipe" &
    err=$!
    # shellcheck disable=SC2094
    exec 5>"$dir/out-pipe" 6>"$dir/err-pipe" 7<"$dir/out-pipe" 8<"$dir/err-pipe"
    # Job control gives it a process group, and signals that are not ignored.
    set -m
    run_line "$2" <"$input" >&5 2>&6 5>&- 6>&- 7<&- 8<&- 9>&- &
    pid=$!
    set +m
    exec 5>&- 6>&-
    echo "$pid" >"$dir/pid"
    if [[ $1 ]]; then
        (exec 7<&- 8<&- 9>&- && { wait_for_end "$1" || stop_job timed-out; }) &
    fi
    # The wait also returns when the process is merely stopped.
    until wait "$pid"; code=$?; ! kill -0 "$pid" 2>/dev/null; do sleep 0.05; done
    drain "$out" 7
    drain "$err" 8
    echo "$code" >"$dir/exit"
}

# Usage: SEGMENT TIMEOUT LINE. A second start of the same id does nothing.
start_job() {
    hash flock setsid split mkfifo env || exit 127
    # shellcheck disable=SC2174
    mkdir -p -m 700 "$jobs_dir" "$dir" && exec 9>>"$dir/lock" || exit 1
    # An upload of the input has made the directories, for all to read.
    [[ ! -e $dir/input ]] || chmod 700 "$jobs_dir" "$dir" || exit 1
    if flock -n 9 && [[ ! -e $dir/started ]]; then
        segment=$1
        mkfifo "$dir/out-pipe" "$dir/err-pipe" && printf %s "$3" >"$dir/command" &&
            printf '%(%s)T %s\n' -1 "$segment" >"$dir/started" || exit 1
        setsid -f /bin/bash --norc -c \
            "$(declare -f; declare -p dir id segment sandbox_variables)"'
            supervise "$@"' e2b-job "$2" "$3" </dev/null >/dev/null 2>&1
    fi
    exec 9>&-
    await_file started
}

record() {
    local LC_ALL=C
    printf '%s %s %s\n%s' "$1" "$2" "${#3}" "$3"
}

describe() {
    local state=running code=-1 started line
    read -r started segment <"$dir/started"
    IFS= read -r -d '' line <"$dir/command"
    if [[ -s $dir/exit ]] || flock -sn "$dir/lock" true; then
        state=lost
        [[ -s $dir/exit ]] && read -r code <"$dir/exit" && state=exited
        [[ $state == exited && -s $dir/stopped ]] && read -r state <"$dir/stopped"
    fi
    record job "$started" "$id"
    record command 0 "$line"
    record "$state" "$code" ''
}

# Usage: CHANNEL NAME FROM TO. Prints the first unbroken run of kept bytes in that range, and leaves
# where it ended in `position`. An open segment stays readable though the collector removes it.
print_range() {
    local file start end has_begun=
    position=$3
    for file in "$dir/$1".[0-9]*; do
        [[ -e $file ]] || continue
        start=$((10#${file##*.} * segment))
        end=$((start + segment < $4 ? start + segment : $4))
        ((end > position)) || continue
        [[ $has_begun ]] && ((start > position)) && break
        ((start < end)) || break
        { exec 3<"$file"; } 2>/dev/null || continue
        ((start > position)) && position=$start
        printf '%s %s %s\n' "$2" "$position" $((end - position))
        dd bs=64K iflag=skip_bytes,count_bytes skip=$((position - start)) \
            count=$((end - position)) status=none <&3 || exit 1
        position=$end has_begun=1
    done
}

# Usage: CHANNEL OFFSET LIMIT TAIL
print_channel() {
    local files=("$dir/$1".[0-9]*) total=0 from=$2 oldest=0 size
    if size=$(stat -c %s "${files[-1]}" 2>/dev/null); then
        total=$((10#${files[-1]##*.} * segment + size))
    elif [[ ${files[-1]} != *'*' ]]; then
        print_channel "$@" # The job wrote so fast that even the newest segment has gone.
        return
    fi
    ((${#files[@]} < 2)) || oldest=$((10#${files[1]##*.} * segment))
    ((from >= segment && from < oldest)) && from=$oldest
    record "$1-total" "$total" ''
    ((from < total)) || return 0
    print_range "$1" "$1" "$from" $((from + $3 < total ? from + $3 : total))
    from=$((total - $4 > position ? total - $4 : position))
    ((oldest > segment && from < oldest)) && from=$oldest
    print_range "$1" "$1-tail" "$from" "$total"
}

# Usage: VIEW...
report() {
    wait_for_end "$1"
    [[ -s $dir/started ]] || exit 3 # It was removed meanwhile.
    describe
    print_channel out "$2" "$4" "$5"
    print_channel err "$3" "$4" "$5"
    [[ ! -e $dir/gap ]] || record gap 0 ''
}

verb=$1 id=$2 dir=$jobs_dir/$2
[[ $verb == list || $verb == start || -s $dir/started ]] || exit 3
case $verb in
list)
    for dir in "$jobs_dir"/*; do
        id=${dir##*/}
        [[ ! -s $dir/started ]] || describe
    done
    ;;
remove)
    is_running && exit 4
    rm -rf "$dir" || exit 1
    ;;
start)
    start_job "${@:8}"
    report "${@:3:5}"
    ;;
kill)
    stop_job killed
    report 10 "${@:4:4}"
    ;;
read) report "${@:3:5}" ;;
esac
exit 0
