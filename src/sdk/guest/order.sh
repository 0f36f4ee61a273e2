# shellcheck shell=bash
# Usage: END NAME... Prints each name once, in the order of their bytes. END, which is \n or \0,
# follows each.
print_in_order() {
    local end=$1 options=-u code byte name
    shift
    (($# > 0)) || return 0
    [[ $end == '\n' ]] || options=-uz
    printf "%s$end" "$@" | sort "$options" 2>/dev/null && return
    # uutils' sort takes only UTF-8, so it gets the high bytes spelt in a way that keeps their order.
    for code in 7f {8,9,a,b,c,d,e,f}{{0..9},{a..f}}; do
        printf -v byte %b "\\x$code"
        set -- "${@//"$byte"/$'\x7f'$code}"
    done
    printf '%s\0' "$@" | sort -uz | while IFS= read -r -d '' name; do
        name=${name//\\/'\x5c'}
        name=${name//$'\x7f'/'\x'}
        printf "%b$end" "$name"
    done
    ((PIPESTATUS[1] == 0))
}
