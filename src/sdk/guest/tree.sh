# shellcheck shell=bash
# Finding and ending a tree of processes, with nothing but bash and /proc.

has_variable() {
    local variable
    while IFS= read -r -d '' variable; do
        [[ $variable == "$2" ]] && return 0
    done <"/proc/$1/environ"
    return 1
} 2>/dev/null

# Usage: ROOT VARIABLE, either of which may be empty. Adds to the keys of `found` what descends from
# ROOT, is in its process group, or has VARIABLE (NAME=VALUE) in its environment. Each is stopped as
# it is found, ROOT first, so that none can fork or be orphaned behind the search. It fails if root
# might find or stop more.
stop_descendants() {
    local root=$1 variable=$2 is_growing=1 status=0 file pid stat fields
    [[ -z $root ]] || kill -STOP "$root" || [[ ! -e /proc/$root ]] || status=1
    while ((is_growing)); do
        is_growing=0
        for file in /proc/[0-9]*/stat; do
            pid=${file//[^0-9]/} stat=
            [[ $pid == "$root" || ${found[$pid]} ]] && continue
            read -r -d '' stat <"$file"
            # After the name come the state, the parent and the group.
            # shellcheck disable=SC2206
            fields=(${stat##*) })
            [[ ${fields[2]} ]] || continue
            if [[ ${fields[1]} == "$root" || ${fields[2]} == "$root" || ${found[${fields[1]}]} ]] ||
                { [[ $variable ]] && has_variable "$pid" "$variable"; }; then
                found[$pid]=1
                if kill -STOP "$pid"; then is_growing=1; else status=1; fi
            fi
            # Only root can read its variables.
            [[ $stat != "$pid (sudo) "* ]] || status=1
        done
    done
    return "$status"
} 2>/dev/null

# Usage: ROOT VARIABLE [as-root-too]. Kills what stop_descendants finds, and leaves ROOT stopped
# unless root had to help.
kill_descendants() {
    local -A found=()
    if ! stop_descendants "$1" "$2" && [[ $3 ]] && ((EUID != 0)); then
        {
            declare -f has_variable stop_descendants
            declare -p found
            # shellcheck disable=SC2016
            echo 'stop_descendants "$1" "$2"; kill -KILL "${!found[@]}" $1'
        } | sudo -n /bin/bash --norc -ps -- "$1" "$2"
    fi
    ((${#found[@]} == 0)) || kill -KILL "${!found[@]}"
    return 0
} 2>/dev/null
