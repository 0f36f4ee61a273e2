# shellcheck shell=bash
# Usage: SECONDS PATH START BYTES. Prints how many lines the file has, the offset of line START, and
# then that many bytes from there.
file=./$2 start=$3 bytes=$4

# The kernel's files claim a size of 0 or of one page, which misleads a utility that can seek.
# shellcheck disable=SC2002
scan() {
    if ((size > 65536)); then
        "$@" <"$file"
    else
        cat "$file" | "$@"
    fi
}

read_lines() {
    local ends last offset=0
    require_readable "$file"
    [[ ! -d $file ]] || refuse 'Is a directory'
    require_text "$file"
    size=$(stat -L -c %s "$file") || exit
    ends=$(set -o pipefail && scan wc -l) || exit
    last=$(scan tail -c 1 | tr '\0' . && echo .) || exit
    [[ $last == . || $last == $'\n.' ]] || ends=$((ends + 1))
    ((start == 1 || start > ends)) || offset=$(scan head -n $((start - 1)) 2>/dev/null | wc -c) || exit
    printf '%d\0' "$ends" "$offset"
    ((start <= ends)) || return 0
    if ((size > 65536)); then
        tail -c "+$((offset + 1))" "$file"
    else
        scan tail -n "+$start"
    fi 2>/dev/null | head -c "$bytes"
}

within "$1" read_lines
