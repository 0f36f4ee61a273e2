# shellcheck shell=bash disable=SC2154  # It follows tree.sh and records.sh.
# The one process of ours beside a job. It stores the output and the exit code, and keeps the time.
# bash cannot wait for several things at once, so it looks at each in turn, and never blocks.
#
# Its descriptors: 3 and 9 are a silent pipe to doze on; 4 and 5 give the job's output and errors,
# and index the arrays; and 8 is the pipe whose end tells that the job is over.

channel=([4]=out [5]=err) # Those that are still open.
latest=([4]=0 [5]=0)      # The number of the segment being filled.
filled=([4]=0 [5]=0)      # Its size when it was last measured.
copier=()                 # The pid of a dd that is at work.

# Usage: CODE. It is written over the same bytes, which a full disk allows.
store_state() {
    printf '%-95s\n' "$started $segment $supervisor $birth $pid $1" 1<>"$dir/state"
}

# Usage: FD. Sets `file` and `room` to where the next bytes go, and `gain` to how many have just
# come. Of the segments, the first and the latest seven are kept.
find_room() {
    local size old
    printf -v file '%s/%s.%012d' "$dir" "${channel[$1]}" "${latest[$1]}"
    [[ -e $file ]] && measure "$file" || size=0
    gain=$((size - filled[$1]))
    if ((size >= segment)); then
        gain=$size size=0
        printf -v file '%s.%012d' "${file%.*}" $((++latest[$1]))
        printf -v old '%s.%012d' "${file%.*}" $((latest[$1] - 7))
        ((latest[$1] <= 7)) || rm -f "$old"
    fi
    filled[$1]=$size room=$((segment - size))
}

# Usage: PID, of a child. It may stay a zombie: a `read -t` that runs out before it has begun to
# wait can leave bash 5.2 with SIGCHLD blocked. A zombie's other threads may still run.
is_alive() {
    local fields
    read_stat "/proc/$1/stat" && [[ ${fields[0]} != Z || ${fields[17]} != 1 ]]
}

reap() {
    wait "${copier[$1]}" || true >"$dir/gap"
    copier[$1]=''
}

store_byte() {
    if [[ $1 ]]; then printf %s "$1"; else printf '\0'; fi
}

# Usage: FD, which has bytes or has ended, as the first read tells. Given a block size, every kind
# of dd passes on each read as it comes. One read cannot block. In a flood, a dd stays for many, and
# works beside us.
copy() {
    local byte file room gain block=4096 count=1 at_end=(oflag=append conv=notrunc)
    if ! IFS= read -r -d '' -n 1 -u "$1" byte; then
        unset 'channel[$1]'
        turn=0
        return
    fi
    find_room "$1"
    if ! store_byte "$byte" >>"$file"; then
        true >"$dir/gap"
        file=/dev/null block=65536 turn=0 # A job must not block on a full disk.
    elif ((--room > 65536 && gain >= 32768 && filled[$1] >= block)); then
        # Given any conv, uutils 0.0.30 holds a short read back until the next. Without one, GNU's dd
        # empties the file unless it seeks past a whole block.
        count=$((room / block)) at_end=(oflag=seek_bytes seek=$((filled[$1] + 1)))
    else
        block=$((room < 65536 ? room : 65536))
    fi
    ((block > 0)) && read -r -t 0 -u "$1" || return
    # Given no names, uutils' dd would read ahead, and empty the file.
    dd if="/proc/self/fd/$1" of="$file" "${at_end[@]}" bs="$block" count="$count" 8>&- &
    copier[$1]=$!
    ((count > 1)) || reap "$1"
    ((count == 1 && gain < 4096)) || turn=0
}

# Moves the output along. It succeeds if all that had been written is stored: then each pipe is
# empty, and any dd is asleep on it.
collect() {
    local fd stat status=0
    for fd in "${!channel[@]}"; do
        [[ -z ${copier[fd]} ]] || is_alive "${copier[fd]}" || reap "$fd"
        if read -r -t 0 -u "$fd"; then
            status=1
            [[ ${copier[fd]} ]] || copy "$fd"
        elif [[ ${copier[fd]} ]]; then
            read -r stat <"/proc/${copier[fd]}/stat" && [[ $stat == *') S '* ]] || status=1
        fi
    done
    return "$status"
}

# From a millisecond at first, and in a flood, to a fortieth of a second.
doze() {
    local seconds
    printf -v seconds 0.%03d $((turn < 192 ? 1 + turn++ / 8 : 25))
    read -r -t "$seconds" -u 3
}

# Usage: killed | timed-out. Once the job has ended, its pid names its group only until that is
# empty, which it is taken not to be while the supervisor is kept by what holds the output.
stop_job() {
    local root=''
    if is_running; then
        root=$pid
        if is_format_1; then
            [[ -e $dir/stopped ]] || echo "$1" >"$dir/stopped"
        else
            [[ -e $dir/timed-out ]] || true >"$dir/$1"
        fi
    elif ! is_format_1 && is_supervised && [[ ! -e /proc/$pid ]]; then
        root=$pid
    fi
    ((root > 0)) || root=''
    kill_descendants "$root" "E2B_JOB=$id" as-root-too
    [[ -z $root ]] || kill -KILL "$root"
} 2>/dev/null

# Usage: NAME=VALUE. It fails unless bash will pass that on as it is.
export_exactly() {
    set -- "$1" "${1%%=*}"
    [[ $2 == [A-Za-z_]* && $2 != *[!A-Za-z0-9_]* && $2 != POSIXLY_CORRECT && $2 != _e2b_* ]] || return 1
    # shellcheck disable=SC2163
    export "$1" && [[ ${!2@a} == x && $2=${!2} == "$1" ]]
} 2>/dev/null

# Usage: LINE. The job's own variables arrive wrapped, so that they cannot disturb the way here.
# env is the last resort, since uutils' may stay as a parent, with all this in its arguments.
run_line() {
    local _e2b_entry _e2b_all=() _e2b_own=("E2B_JOB=$id") _e2b_env=${BASH_CMDS[env]}
    for _e2b_entry in "${sandbox_variables[@]}"; do
        case $_e2b_entry in
        E2B_JOB_ENV_*) _e2b_own+=("${_e2b_entry#*=}") ;;
        *) _e2b_all+=("$_e2b_entry") ;;
        esac
    done
    _e2b_all+=("${_e2b_own[@]}")
    export -n LC_ALL PATH
    for _e2b_entry in "${_e2b_all[@]}"; do
        export_exactly "$_e2b_entry" ||
            exec "${_e2b_through[@]}" "$_e2b_env" -i -- "${_e2b_all[@]}" /bin/bash -l -c -- "$1"
    done
    exec "${_e2b_through[@]}" /bin/bash -l -c -- "$1"
}

# Usage: TIMEOUT_MS, or nothing for no limit.
watch_job() {
    local now deadline looks=0
    [[ $1 ]] && read_clock && deadline=$((now + $1 + 10))
    while [[ -e /proc/$pid ]]; do
        ((++looks % 16)) || is_alive "$pid" || break
        collect
        if [[ $deadline ]] && read_clock && ((now >= deadline)); then
            deadline='' turn=0
            (stop_job timed-out)
        fi
        [[ -e /proc/$pid ]] && doze
    done
}

# Stores what the job left in the pipes. A child in the background may keep them full for ever.
drain() {
    local now deadline tries=0
    read_clock
    deadline=$((now + 2000))
    until collect || { ((++tries > 300)) && read_clock && ((now >= deadline)); }; do
        turn=0
        [[ -z ${copier[4]}${copier[5]} ]] || doze
    done
}

# Usage: LINE. Job control gives it a process group, and signals that are not ignored.
launch() {
    set -m
    run_line "$1" <&0 >&6 2>&7 4<&- 5<&- 6>&- 7>&- 8>&- &
    pid=$!
    set +m
}

# Usage: TIMEOUT_MS LINE, with the job's input as standard input. Another script may name a
# `launcher`, and a `finisher` for when the job has ended.
supervise() {
    local turn=0 supervisor=$BASHPID status
    read_birth "$supervisor" && birth=$born
    open_pipe && exec 6>/proc/self/fd/3 4<&3- && open_pipe && exec 7>/proc/self/fd/3 5<&3- || return
    "${launcher-launch}" "$2"
    store_state -1
    trap '' HUP INT TERM
    cd / && exec </dev/null 6>&- 7>&- && open_pipe && exec 9>/proc/self/fd/3
    watch_job "$1"
    wait "$pid"
    status=$?
    "${finisher-:}"
    drain
    store_state "$status"
    exec 8>&-
    [[ ! -e $dir/auto-remove ]] || tidy_up
    while collect; ((${#channel[@]} > 0)); do doze; done
}
