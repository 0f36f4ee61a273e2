# shellcheck shell=bash
# What the scripts that only look at files share. Each prints its working directory and the home
# first, and ends every field with a NUL. It exits with 3 to refuse its path, with the reason alone,
# and with 5 if its time ran out.
printf '%s\0' "$PWD" ~

refuse() {
    printf %s "$1" >&2
    exit 3
}

# Refuses all but a file or a directory that can be read. To open a pipe could take for ever.
require_readable() {
    local reason
    [[ ! -p $1 ]] || refuse 'It is not a regular file, but a pipe'
    [[ ! -S $1 ]] || refuse 'It is not a regular file, but a socket'
    [[ ! -b $1 && ! -c $1 ]] || refuse 'It is not a regular file, but a device'
    [[ -r $1 ]] && return
    reason=$({ : <"$1"; } 2>&1)
    refuse "${reason##*: }"
}

# As git does, it takes a file with a NUL near its start to be binary.
require_text() {
    local start
    IFS= read -r -d '' -n 8000 start <"$1"
    local found_end=$?
    [[ $start != $'\xff\xfe'* && $start != $'\xfe\xff'* ]] || refuse 'It is not UTF-8, but UTF-16'
    ((found_end != 0 || ${#start} == 8000)) || refuse 'It is not UTF-8, but binary'
}

# Usage: SECONDS FUNCTION. Runs it and exits. Some `timeout`s miss children, and some linger.
within() {
    local work watch code
    set -m
    "$2" &
    work=$!
    { sleep "$1" && kill -KILL -- "-$work"; } >/dev/null 2>&1 &
    watch=$!
    set +m
    {
        wait "$work"
        code=$?
        kill -KILL -- "-$watch"
        wait "$watch"
    } 2>/dev/null
    exit $((code == 137 && SECONDS + 1 >= ${1%.*} ? 5 : code))
}
