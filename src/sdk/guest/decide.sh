# shellcheck shell=bash disable=SC2154,SC2034,SC2004  # Its maps are declared in push.sh.
# What push.sh is to do with each path that arrives or is to go, given the sandbox's changes. What
# these print are entries for the next base.

# What is in the way and is not in the base counts as a change too.
find_changes() {
    local path strangers=()
    for path in "${changed[@]}"; do
        is_changed[/$path]=1
    done
    for path in "${sent[@]}"; do
        [[ ! ${planned[/$path]} && (-e $path || -L $path) ]] && strangers+=("$path")
    done
    examine "${strangers[@]}"
    for path in "${strangers[@]}"; do
        [[ ${found[/$path]} == '0 -' ]] || is_changed[/$path]=1
    done
}

# Notes that the change to `path` is lost, or else fails since it is to be kept.
may_replace() {
    [[ ${is_changed[/$path]} && ${found[/$path]} != "${coming[/$path]:-0 -}" ]] || return 0
    [[ $manner == keep ]] && kept+=("$path") && return 1
    overwritten+=("$path")
}

# Whether all that is in the directory `path` is to be removed.
is_emptied() {
    local each
    find "./$path" -print0 >"$work/inside" || exit
    while IFS= read -r -d '' each; do
        [[ $each == "./$path" || ${planned[${each:1}]} == - ]] || return
    done <"$work/inside"
}

decide_removals() {
    local path
    files_to_remove=() folders_to_remove=()
    for path in "${removals[@]}"; do
        if [[ ${is_changed[/$path]} && ${found[/$path]} == '0 -' ]]; then
            :
        elif [[ -d $path && ! -L $path ]]; then
            folders_to_remove+=("./$path")
        elif may_replace; then
            files_to_remove+=("./$path")
        else
            planned[/$path]=kept
            continue
        fi
        printf '0 - %s\0' "$path" || exit
    done
}

# It fails if what is under `path` stays out of the base, being kept or beyond a link.
decide_directory() {
    local place=$top/$path
    if [[ -d $path && ! -L $path ]]; then
        if [[ ${planned[/$path]} && ! ($manner == keep && ${is_changed[/$path]}) ]]; then
            chmods+=("$path")
        elif [[ ${found[/$path]} == 4* ]]; then
            coming[/$path]=${found[/$path]}
        fi
    elif [[ -e $path || -L $path ]]; then
        [[ ${planned[/$path]}${was[/$path]} ]] && expendable[$place]=1
        [[ -d $path ]] && ! is_link_to_replace && return 1
        may_replace || { withdraw && return 1; }
    fi
    return 0
}

# Takes `path` out of what has arrived.
withdraw() {
    coming[/$path]=''
    rm -rf "$stage/tree/$path" || exit
}

decide_arrivals() {
    local path skipped=/
    for path in "${sent[@]}"; do
        if [[ $path == "$skipped"* ]]; then
            coming[/$path]=''
        elif [[ ${coming[/$path]} == 4* ]]; then
            decide_directory || coming[/$path]='' skipped=$path/
        elif ! may_replace; then
            withdraw
        elif [[ -d $path ]] && is_emptied; then
            expendable[$top/$path]=1
        fi
        # The base will not be what the sender expects, so that has to ask for it next time.
        [[ $skipped == "$path/" || ${coming[/$path]} == 1*- ]] && next_id=other-$next_id
    done
    next_id=${next_id:0:64}
}

print_arrivals() {
    local i path mode
    for i in "${replacing[@]}"; do
        path=${places[i]#"$top"}
        printf -v mode %o $((0100000 | 0${final_modes[i]}))
        [[ ! ${coming[$path]} ]] || coming[$path]="$mode ${coming[$path]#* }"
    done
    for path in "${sent[@]}"; do
        [[ ${coming[/$path]} && ${coming[/$path]} != 1*- ]] || continue
        printf '%s %s\0' "${coming[/$path]}" "$path" || exit
    done
}
