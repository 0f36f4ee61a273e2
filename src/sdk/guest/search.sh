# shellcheck shell=bash disable=SC2154
# Usage: SECONDS PATH GLOB IS_NEGATED PATTERN IGNORES_CASE CONTEXT LIMIT BYTES. GLOB is an extended
# regular expression, escaped for printf. It exits with 6 if git cannot use the pattern.
#
# Prints how many matches there are, and then a record for each of the first and for the lines around
# them: the name, the line's number, the match's column or 0, how many bytes are missing at the start,
# whether some are at the end, and the text. Where PATH is a file, the name is empty.
path=./$2 is_negated=$4 pattern=$5 ignores_case=$6 context=$7 limit=$8 room=$9
printf -v glob %b "$3"
[[ ! $ignores_case ]] || glob=${glob,,}
is_one_file=
total=0
WIDTH=500 LEAD=100 BATCH=1000

is_wanted() {
    [[ $glob ]] || return 0
    local subject=$name
    [[ ! $ignores_case ]] || subject=${name,,}
    if [[ $subject =~ $glob ]]; then
        [[ ! $is_negated ]]
    else
        [[ $is_negated ]]
    fi
}

choose_files() {
    local name=${path##*/}
    require_readable "$path"
    if [[ -d $path ]]; then
        [[ -x $path ]] || refuse 'Permission denied'
        cd -P "$path" || exit
    else
        [[ ! $pattern ]] || require_text "$path"
        is_one_file=1
        path=$(readlink -f "$path" && echo .) && path=${path%??} && cd -P "${path%/*}/" || exit
        is_wanted && files=("${path##*/}")
    fi
    [[ ! $pattern || ($PWD/ != /proc/* && $PWD/ != /sys/*) ]] ||
        refuse "It is not a regular file, but the kernel's, which can be read and not searched"
    [[ $is_one_file ]] || list_files
}

# Usage: OPTION... Searches `files`, with an empty line before each batch. It sees no repository, so
# no setting or attribute steers it. With no files it still checks the pattern.
grep_files() {
    local i
    ((${#files[@]} > 0)) || files=(.git)
    for ((i = 0; i < ${#files[@]}; i += BATCH)); do
        echo
        LC_ALL=C.UTF-8 GIT_DIR=/dev/null "${git[@]}" --literal-pathspecs grep --no-index -I -P \
            ${ignores_case:+-i} "$@" -e "$pattern" -- "${files[@]:i:BATCH}"
        case $? in
        0 | 1) ;;
        127) exit 127 ;;
        *) exit 6 ;;
        esac
    done
}

# Leaves in `files` only those that hold the first matches.
count_matches() {
    local IFS=$'\n' counts row name
    counts=$(grep_files -c) || exit
    files=()
    for row in $counts; do
        name=${row%:*}
        [[ $name != \"* ]] || unquote
        ((total >= limit)) || files+=("$name")
        total=$((total + ${row##*:}))
    done
}

# Usage: LINE COLUMN SKIPPED TEXT. It fails once there is no room for more.
print_record() {
    local shown=$name text=${4:0:WIDTH}
    [[ ! $is_one_file ]] || shown=
    printf '%s\0' "$shown" "$1" "$2" "$3" $((${#4} > WIDTH)) "$text"
    (((room -= ${#shown} + ${#text} + 1) > 0))
}

# Reads git's rows, which are cut short. A match beyond that is fetched from its file.
print_rows() {
    local row name line column text skipped is_name='' last=0
    while IFS= read -r row; do
        if [[ ! $row ]]; then
            ((limit > 0)) || return
            is_name=1
        elif [[ $is_name ]]; then
            is_name='' name=$row
            [[ $name != \"* ]] || unquote
        elif [[ $row != -- ]]; then
            line=${row%%[:-]*} column=0 skipped=0
            text=${row:${#line}+1}
            [[ ${row:${#line}:1} == - ]] || column=${text%%:*} text=${text#*:}
            ((limit > 0 || (column == 0 && line <= last + context))) || return
            ((column == 0)) || limit=$((limit - 1)) last=$line
            if ((${#text} > WIDTH && column > WIDTH - 2 * LEAD)); then
                skipped=$((column - LEAD))
                text=$(tail -n "+$line" "./$name" | head -n 1 | tail -c "+$((skipped + 1))" |
                    head -c $((WIDTH + 1)))
            fi 2>/dev/null
            print_record "$line" "$column" "$skipped" "$text" || return
        fi
    done
}

# BusyBox's cut would end a row at one. uutils' tr would end the text at a byte that is not UTF-8.
drop_zeros() {
    if [[ $(printf '\xff' | tr -d x) ]]; then exec tr -d '\0'; else exec cat; fi
}

search() {
    local name
    choose_files
    if [[ ! $pattern ]]; then
        printf '%d\0' "${#files[@]}"
        for name in "${files[@]:0:limit}"; do
            print_record 0 0 0 '' || break
        done
        return 0
    fi
    count_matches
    printf '%d\0' "$total"
    ((total == 0)) || grep_files -n --column --heading --break -C "$context" 2>/dev/null |
        drop_zeros 2>/dev/null | cut -b "-$((WIDTH + 4096))" 2>/dev/null | print_rows
    return 0
}

within "$1" search
