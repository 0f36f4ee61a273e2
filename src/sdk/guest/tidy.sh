# shellcheck shell=bash disable=SC2154  # It follows records.sh.
# Clearing the records of old jobs that were started with auto_remove. It runs after such a job has
# ended, when nobody waits for it.

MOST_RECORDS=200
MOST_KIB=262144
SMALL_RECORD_KIB=64
# Its caller may not have read it yet.
RECENT_SECONDS=60

# Leaves the first segment of each channel and the last two.
thin_out() {
    local name files
    for name in out err; do
        files=("$dir/$name".[0-9]*)
        ((${#files[@]} <= 3)) || rm -f "${files[@]:1:${#files[@]}-3}"
    done
}

# Usage: STORE, in a subshell. It goes from the job that ended last to the one that ended first.
tidy_store() {
    local own=$dir states=() mark now ended kib total=0 count=0 budget
    find "$1" -maxdepth 1 -name '*.input' -mtime +1 -delete # Their starts never came.
    for mark in "$1"/*/auto-remove; do states+=("${mark%/*}/state"); done
    budget=$(($(stat -f -c '%b * %S' "$1") / 1024 / 4))
    ((budget < MOST_KIB)) || budget=$MOST_KIB
    printf -v now '%(%s)T' -1
    while read -r ended dir; do
        dir=${dir%/state} kib=0
        read_state
        [[ $dir != "$own" ]] && is_supervised && continue
        has_much_output && read -r kib _ < <(du -sk "$dir")
        ((++count, total += kib))
        [[ $dir != "$own" ]] || continue
        ((count > MOST_RECORDS || (total > budget && kib > SMALL_RECORD_KIB))) || continue
        if ((now - ended < RECENT_SECONDS)); then thin_out; else rm -rf "$dir"; fi
    done < <(stat -c '%Y %n' "${states[@]}" | sort -r)
}

has_much_output() {
    local name size
    for name in out err; do
        [[ -e $dir/$name.000000000000 ]] || continue
        measure "$dir/$name.000000000000" && ((size > SMALL_RECORD_KIB * 512)) && return 0
    done
    return 1
}

# The count may run a quarter over, so that most jobs have nothing to do here.
tidy_up() {
    local marks=("${dir%/*}"/*/auto-remove)
    if ((${#marks[@]} > MOST_RECORDS * 5 / 4)) || has_much_output; then
        tidy_store "${dir%/*}" &
    fi
}
