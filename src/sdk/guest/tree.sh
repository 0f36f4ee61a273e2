# shellcheck shell=bash
# Finding and ending a tree of processes, with nothing but bash and /proc.

has_variable() {
    local variable variables=()
    mapfile -d '' variables <"/proc/$1/environ"
    for variable in "${variables[@]}"; do
        [[ $variable == "$2" ]] && return 0
    done
    return 1
} 2>/dev/null

# Usage: ROOT VARIABLE, either of which may be empty. Kills what descends from ROOT, is in its
# process group, or has VARIABLE (NAME=VALUE) in its environment; and leaves ROOT stopped. Each is
# stopped as it is found, so that none can fork or be orphaned behind the search.
kill_descendants() {
    local root=$1 variable=$2 is_growing=1 file pid stat fields
    local -A found=()
    [[ $root ]] && kill -STOP "$root"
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
                kill -STOP "$pid" && is_growing=1
            fi
        done
    done
    ((${#found[@]} == 0)) || kill -KILL "${!found[@]}"
    return 0
} 2>/dev/null
