# shellcheck shell=bash disable=SC2034,SC2154  # It follows records.sh.
# Waiting for a job, and telling of it. Each record is a line "NAME NUMBER SIZE", then SIZE bytes.

# For a job that another process is starting just now.
await_launch() {
    local tries
    for ((tries = 0; tries < 2500; tries++)); do
        if read_state; then
            ((pid == 0)) && is_running || return 0
        else
            [[ -d $dir ]] || find_job || return 0
        fi
        doze_for 0.002
    done
}

# Before bash 5.2, a `read -t` that runs out just as it begins to wait never returns. So whoever
# looks in ends the supervisor's doze. The pipe is opened to read too: the supervisor may be exiting,
# and a write with no reader would kill us.
rouse_supervisor() {
    ! is_format_1 && is_running && ((pid > 0)) && echo 1<>"/proc/$supervisor/fd/9"
} 2>/dev/null

# Usage: SECONDS, or nothing for no limit.
poll_for_end() {
    local now deadline
    [[ $1 ]] && read_clock && deadline=$((now + 10#${1/./}))
    while is_running; do
        [[ $deadline ]] && read_clock && ((now >= deadline)) && return
        sleep 0.05
    done
}

# Usage: SECONDS, or nothing. A pipe of the supervisor's ends with the job, where /proc gives it.
wait_for_end() {
    [[ $1 != 0.000 ]] && is_running || return 0
    if ! is_format_1 && exec 3<"/proc/$supervisor/fd/8"; then
        is_running && read -r ${1:+-t "$1"} -u 3
    else
        poll_for_end "$1"
    fi
} 2>/dev/null

record() {
    printf '%s %s %s\n%s' "$1" "$2" "${#3}" "$3"
}

describe() {
    local state=running line='' kind=0
    if ! is_running; then
        read_state || return 1
        state=exited
        [[ -e $dir/timed-out ]] && state=timed-out
        [[ -e $dir/killed ]] && state=killed
        [[ -s $dir/stopped ]] && read -r state <"$dir/stopped"
        [[ $code == -1 ]] && state=lost
    fi
    IFS= read -r -d '' line <"$dir/command"
    record job "$started" "$id"
    [[ -e $dir/interactive ]] && kind=1
    [[ -e $dir/terminal ]] && kind=2
    record command "$kind" "$line"
    record "$state" "$code" ''
} 2>/dev/null

# Usage: CHANNEL NAME FROM TO. Prints the first unbroken run of kept bytes in that range, and leaves
# where it ended in `position`. An open segment stays readable though it is removed.
print_range() {
    local file start end text has_begun=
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
        if read_short_text 2>/dev/null <"$file"; then
            printf %s "${text:position-start:end-position}"
        else
            tail -c +$((position - start + 1)) <&3 2>/dev/null | head -c $((end - position)) || exit 1
        fi
        position=$end has_begun=1
    done
}

# Usage: CHANNEL. Sets `total` to how much it has been given, and `files` to its segments.
measure_channel() {
    local size
    files=("$dir/$1".[0-9]*) total=0
    [[ ${files[-1]} != *'*' ]] || return 0
    if measure "${files[-1]}"; then
        total=$((10#${files[-1]##*.} * segment + size))
    else
        [[ ! -e ${files[-1]} ]] || exit 1
        measure_channel "$1" # The job wrote so fast that even the newest segment has gone.
    fi
}

# Usage: CHANNEL OFFSET TOTAL. What came just before, which bears on how the rest is shown.
print_lead() {
    [[ -e $dir/interactive ]] && (($2 <= $3)) && print_range "$1" "$1-lead" $(($2 > 2048 ? $2 - 2048 : 0)) "$2"
}

# Usage: CHANNEL OFFSET LIMIT TAIL. Sets CHANNEL_total.
print_channel() {
    local files from=$2 oldest=0
    measure_channel "$1"
    ((${#files[@]} < 2)) || oldest=$((10#${files[1]##*.} * segment))
    ((from >= segment && from < oldest)) && from=$oldest
    record "$1-total" "$total" ''
    printf -v "$1_total" %s "$total"
    print_lead "$1" "$from" "$total"
    ((from < total)) || return 0
    print_range "$1" "$1" "$from" $((from + $3 < total ? from + $3 : total))
    from=$((total - $4 > position ? total - $4 : position))
    ((oldest > segment && from < oldest)) && from=$oldest
    print_range "$1" "$1-tail" "$from" "$total"
}

print_remarks() {
    local cwd=''
    [[ ! -e $dir/gap ]] || record gap 0 ''
    [[ ! -e $dir/cwd ]] || IFS= read -r -d '' cwd <"$dir/cwd"
    [[ -z $cwd ]] || record cwd 0 "$cwd"
}

# Usage: OUT_OFFSET ERR_OFFSET LIMIT TAIL. It fails if there is no such job.
report() {
    describe || return 1
    [[ -e $dir/terminal ]] && set -- "$1" "$2" $(($3 > terminal_limit ? $3 : terminal_limit)) $(($4 > terminal_limit ? $4 : terminal_limit))
    print_channel out "$1" "$3" "$4"
    print_channel err "$2" "$3" "$4"
    print_remarks
}
