# shellcheck shell=bash disable=SC2034,SC2154  # It follows records.sh.
# Telling from /proc whether a job is at work.

# Usage: TASK_FOLDER. Only some kernels tell. The call `read` is 0 on x86-64 and 63 on ARM.
is_reading_input() {
    local call fd
    read -r call fd _ <"$1/syscall" && [[ $call == 0 || $call == 63 ]] &&
        [[ $1/fd/$((fd)) -ef /proc/$pid/fd/0 ]]
}

# Usage: ROOT. Whether it and all its descendants sleep. Sets `is_reading` if one waits for the
# job's input.
is_asleep() {
    local file task fields
    local -A children=()
    for file in /proc/[0-9]*/stat; do
        read_stat "$file" && children[${fields[1]:-0}]+=" ${file:6:-5}"
    done
    is_reading=''
    while (($# > 0)); do
        for task in "/proc/$1/task/"*; do
            read_stat "$task/stat" || continue
            [[ ${fields[0]} != [RD] ]] || return 1
            is_reading_input "$task" && is_reading=1
        done
        # shellcheck disable=SC2086
        set -- "${@:2}" ${children[$1]}
    done
} 2>/dev/null
