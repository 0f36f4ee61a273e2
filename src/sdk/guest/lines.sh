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

# Whether the shell can hold it, which takes no further process. It cannot tell an empty file from one
# that fails to be read.
is_small_text() {
    local text
    ! IFS= read -r -d '' -n 131072 text <"$file" 2>/dev/null && [[ $text ]]
}

read_in_shell() {
    local rows before after
    mapfile rows <"$file" || exit
    ((start <= ${#rows[@]})) || start=1 bytes=0
    printf -v before %s "${rows[@]:0:start-1}"
    printf -v after %s "${rows[@]:start-1:bytes}"
    printf '%d\0' "${#rows[@]}" "${#before}"
    printf %s "${after:0:bytes}"
}

read_with_utilities() {
    local ends last begun=1 offset=0
    size=$(stat -L -c %s "$file") || exit
    ends=$(set -o pipefail && scan wc -l) || exit
    # uutils' cat hides a failure to read, and its head does not.
    ((size > 65536)) || begun=$(set -o pipefail && head -c 1 "$file" | wc -c) || exit
    last=$(scan tail -c 1 | wc -l) || exit
    ends=$((ends + (begun && !last)))
    ((start == 1 || start > ends)) || offset=$(scan head -n $((start - 1)) 2>/dev/null | wc -c) || exit
    printf '%d\0' "$ends" "$offset"
    ((start <= ends)) || return 0
    if ((size > 65536)); then
        tail -c "+$((offset + 1))" "$file"
    else
        scan tail -n "+$start"
    fi 2>/dev/null | head -c "$bytes"
}

read_lines() {
    require_readable "$file"
    [[ ! -d $file ]] || refuse 'Is a directory'
    require_text "$file"
    if is_small_text; then
        read_in_shell
    else
        read_with_utilities
    fi
}

within "$1" read_lines
