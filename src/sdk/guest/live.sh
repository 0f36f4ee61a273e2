# shellcheck shell=bash disable=SC2034,SC2154  # It follows records.sh, and job.sh calls it.
# Following a job: its output is sent as it comes, in rounds, in place of a report.

answerer=follow is_live=1
# Into a pipe, Python would hold back the very lines that are waited for.
sandbox_variables=(PYTHONUNBUFFERED=1 "${sandbox_variables[@]}")
declare -A sent totals

# Sets `totals`, and fails unless they have grown.
measure_output() {
    local name files total status=1
    for name in out err; do
        measure_channel "$name"
        ((total > ${totals[$name]:-0})) && status=0
        totals[$name]=$total
    done
    return "$status"
}

# Sends all that `totals` counts and is still kept.
send_round() {
    local name position
    for name in out err; do
        while ((sent[$name] < totals[$name])); do
            print_range "$name" "$name" "${sent[$name]}" "${totals[$name]}"
            ((position > sent[$name])) || break
            sent[$name]=$position
        done
    done
    record round 0 ''
}

summarize() {
    describe && print_remarks
}

# Usage: STEP. Runs it again and again until it fails, the job ends or the wait is over.
keep_looking() {
    local now deadline
    [[ $wait ]] && read_clock && deadline=$((now + 10#${wait/./}))
    while is_running && "$1"; do
        [[ $deadline ]] && read_clock && ((now >= deadline)) && break
        doze_for "$nap"
    done
}

# It looks less often once the job is silent, since a look at a long log costs a process.
relay() {
    if measure_output; then
        silent_looks=0
        [[ -z $is_live ]] || send_round
    fi
    ((++silent_looks < 50)) && nap=0.02 || nap=0.1
}

# Usage: OUT_OFFSET ERR_OFFSET. `step` may name what to do in place of `relay`.
# The state comes before the output that it vouches for.
follow() {
    local name files total
    sent=([out]=$1 [err]=$2)
    summarize || return 1
    for name in out err; do
        measure_channel "$name"
        print_lead "$name" "${sent[$name]}" "$total"
    done
    keep_looking "${step-relay}"
    summarize || return 1
    measure_output
    send_round
}
