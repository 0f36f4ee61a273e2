# shellcheck shell=bash disable=SC2034,SC2154  # It shares variables with the scripts around it.
# Finding and reading the records of jobs, in both of the formats that docs/jobs.md describes. The
# functions work on the job `id`, whose folder is `dir`.
#
# Starting a program costs more than all else that a short job needs, so the common paths use only
# builtins.

# A stand-in for E2B that confines nothing has each sandbox in a folder, and shows that in HOME.
top='' owner=$EUID home=~
if [[ $sandbox_home =~ ^(/.+)/(home/user|root)$ && -k ${BASH_REMATCH[1]}/var/tmp ]]; then
    top=${BASH_REMATCH[1]} owner=${sandbox_home##*/} home=$sandbox_home
fi
# The first outlasts a cold boot. The second is memory, for when the disk is full.
stores=("$top/var/tmp/.e2b-jobs-v2-$owner" "$top/dev/shm/.e2b-jobs-v2-$owner")
old_store=$sandbox_home/.e2b/jobs/v1

# Anyone could have made a folder of that name.
is_own_store() {
    [[ -d $1 && -O $1 && ! -L $1 ]]
}

make_store() {
    [[ -d $1 ]] || mkdir -m 700 "$1" || [[ -d $1 ]] || return 1
    is_own_store "$1" || ! echo "$1 is another user's: Permission denied" >&2
}

is_format_1() {
    [[ $dir == "$old_store"/* ]]
}

find_job() {
    local store
    for store in "${stores[@]}"; do
        dir=$store/$id
        [[ -d $dir ]] && is_own_store "$store" && return 0
    done
    dir=$old_store/$id
    [[ -s $dir/started ]]
}

# Sets started, segment, supervisor, birth, pid and code. It fails if there is no such job.
read_state() {
    supervisor='' pid='' code=-1
    if is_format_1; then
        read -r pid <"$dir/pid"
        [[ ! -s $dir/exit ]] || read -r code <"$dir/exit"
        read -r started segment <"$dir/started"
    else
        read -r started segment supervisor birth pid code <"$dir/state"
    fi
} 2>/dev/null

# Usage: FILE, a process's `stat`. Sets `fields` to those after the name, from the state on. To cut
# the name off as the longest prefix would take quadratic time.
read_stat() {
    local stat name
    read -r stat <"$1" || return 1
    name=${stat%) *}
    # shellcheck disable=SC2206
    fields=(${stat:${#name}+2})
}

# Usage: PID. Sets `born` to what no other process with that pid shares, even after a cold boot.
read_birth() {
    local boot fields
    read -r boot </proc/sys/kernel/random/boot_id
    read_stat "/proc/$1/stat" || return 1
    born=${boot:0:8}-${fields[19]}
    [[ ${fields[0]} != Z ]]
} 2>/dev/null

# Makes descriptor 3 the reading end of a pipe that has no name. Since bash 5.1, a here-string gives
# one without a fork.
open_pipe() {
    { exec 3<<<'' && [[ -p /proc/self/fd/3 ]] && read -r -u 3; } || exec 3< <(:)
} 2>/dev/null

# Usage: SECONDS
doze_for() {
    [[ -p /proc/self/fd/9 ]] || { open_pipe && exec 9<>/proc/self/fd/3; }
    read -r -t "$1" -u 9
}

# Sets `now`, in milliseconds.
read_clock() {
    read -r now _ </proc/uptime
    now=$((10#${now/./} * 10))
}

is_supervised() {
    if is_format_1; then
        ! flock -sn "$dir/lock" true
    else
        read_birth "$supervisor" && [[ $born == "$birth" ]]
    fi
}

# It leaves the state read. A supervisor stores the exit code before it goes, so the state is read
# again once it has gone.
is_running() {
    read_state && [[ $code == -1 ]] || return 1
    is_supervised && return 0
    local gone=$supervisor
    read_state && [[ $code == -1 && $supervisor != "$gone" ]] && is_supervised
}

# Sets `text` to all of standard input, and fails unless that is short and has no NUL.
read_short_text() {
    ! IFS= read -r -d '' -n 8192 text
}

# Usage: FILE. Sets `size`, and fails if the file has gone.
measure() {
    local text
    if read_short_text <"$1"; then size=${#text}; else size=$(stat -c %s "$1"); fi
} 2>/dev/null
