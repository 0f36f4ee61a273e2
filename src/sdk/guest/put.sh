# shellcheck shell=bash
# What the scripts that write files share. They exit with 1 if they failed and changed nothing, and
# with 4 if they failed midway. Their paths come from the working directory, which envd has resolved.
set -o pipefail
umask 022
# What goes at the end, and the directories that go after a failure.
litter=() made=()
midway=

# shellcheck disable=SC2120  # A trap that has other work to do first passes the exit code.
finish() {
    local code=${1:-$?}
    ((${#litter[@]} == 0)) || each_of litter rm -rf
    ((code == 0 || ${#made[@]} == 0)) || rmdir "${made[@]}" 2>/dev/null
    ((code == 0 || code == 3 || code == 127)) || code=1
    [[ $code != 0 && $midway ]] && code=4
    exit "$code"
}
trap finish EXIT

fail() {
    printf %s "$1" >&2
    exit 1
}

# Usage: ARRAY COMMAND... Runs the command on all its items, however many they are.
each_of() {
    local -n items=$1
    shift
    if ((${#items[@]} > 100)); then
        printf '%s\0' "${items[@]}" | xargs -0 "$@"
    elif ((${#items[@]} > 0)); then
        "$@" "${items[@]}"
    fi
}

# Usage: [DIRECTORY]. By default, one for all our writers. It needs no room and leaves nothing behind.
lock() {
    local until=$((SECONDS + 45))
    exec 9<"${1:-/etc}"
    until flock -n 9; do
        (($? != 127)) || exit 127
        ((SECONDS < until)) || fail 'another write has been going on for too long'
        sleep 0.02
    done
}

# Sets `resolved` to where a path leads, whose last name need not exist. BusyBox's readlink -f gets
# that wrong. The dots save a name that ends in a newline.
resolve() {
    local next hops=0
    resolved=$1
    while [[ -L $resolved ]]; do
        ((++hops <= 40)) && next=$(readlink "$resolved" && echo .) || return
        [[ $next == /* ]] || next=${resolved%/*}/$next
        resolved=${next%??}
    done
    next=$(cd -P "${resolved%/*}/" 2>/dev/null && echo "${PWD%/}/.") || return
    resolved=${next%.}${resolved##*/}
}

# Not every utility says why it could not write to a file, but the shell does. Some do not even fail,
# so what they wrote has to be measured.
explain_short_write() {
    printf '%65536s' '' >>"$1" && printf %s "$1 was cut short: No space left on device" >&2
}

size_of() {
    stat -c %s "$1"
}

are_same() {
    local one other
    one=$(sha256sum <"$1") && other=$(sha256sum <"$2") && [[ $one == "$other" ]]
}

# Usage: [SOURCE TARGET]... For files that have to keep their inode. All are first grown to their new
# size, which can be undone, so that a full disk stops this before a byte has been replaced.
overwrite() {
    local pairs=("$@") old=() new=() i
    for ((i = 0; i < $#; i += 2)); do
        old[i]=$(size_of "${pairs[i + 1]}") && new[i]=$(size_of "${pairs[i]}") &&
            tail -c "+$((old[i] + 1))" "${pairs[i]}" >>"${pairs[i + 1]}" &&
            (($(size_of "${pairs[i + 1]}") >= new[i])) && continue
        [[ ${old[i]} ]] && explain_short_write "${pairs[i + 1]}"
        for (( ; i >= 0; i -= 2)); do
            truncate -s "${old[i]}" "${pairs[i + 1]}" 2>/dev/null
        done
        exit 1
    done
    midway=1
    for ((i = 0; i < $#; i += 2)); do
        cat "${pairs[i]}" 1<>"${pairs[i + 1]}" && truncate -s "${new[i]}" "${pairs[i + 1]}" || exit
        are_same "${pairs[@]:i:2}" || fail "${pairs[i + 1]} could not be written in full"
    done
}

# Usage: UPLOAD. Takes charge of it, sets `owner` to its user, and clears away those beside it whose
# senders never came back.
adopt() {
    litter+=("$1")
    # shellcheck disable=SC2034
    owner=$(stat -c %u:%g "$1") || exit
    find "${1%/*}" -maxdepth 1 -name '.e2b-upload-*' -mmin +120 -exec rm -rf {} + 2>/dev/null
}
