# shellcheck shell=bash disable=SC2034,SC2154  # It shares variables with the scripts around it.
# What the desktop's scripts share: finding the display, starting programs on it, and failing.

# sdk/desktop/run.c has the same codes.
INVALID=10 NOT_FOUND=11 CONFLICT=12 TIMED_OUT=13 TOO_LARGE=14 LACKING=15 FAILED=16
AFTER_AN_EFFECT=32
effect=0

# Usage: CODE MESSAGE
fail() {
    printf %s "$2" >&2
    exit $(($1 + effect))
}

need() {
    local program
    for program; do
        type -P "$program" >/dev/null ||
            fail "$LACKING" "this is unsupported without $program, which the sandbox lacks and the template \"desktop\" has"
    done
}

# Sets `now`, in milliseconds.
read_clock() {
    read -r now _ </proc/uptime
    now=$((10#${now/./} * 10))
}

# Usage: MILLISECONDS COMMAND... Repeats the command until it succeeds, or the time is up.
await() {
    local now deadline
    read_clock
    deadline=$((now + $1))
    until "${@:2}"; do
        read_clock
        ((now < deadline)) || return 1
        sleep 0.05
    done
}

# Sets `folder` to a private one that goes when the script does. Memory is quicker, and has room
# when the disk is full.
make_folder() {
    folder=$(mktemp -d /dev/shm/e2b-XXXXXXXX 2>/dev/null || mktemp -d /tmp/e2b-XXXXXXXX) || exit
    trap 'rm -rf "$folder"' EXIT
}

# Usage: DISPLAY. Any other server may be a person's own screen, on a host that isolates nothing.
is_served_by_xvfb() {
    local number=${1#:} pid name
    read -r pid <"/tmp/.X${number%.*}-lock" && read -r name <"/proc/$pid/comm" && [[ $name == Xvfb ]]
} 2>/dev/null

# Usage: DISPLAY. Selects it if it answers, and sets `width` and `height`.
try_display() {
    local size
    is_served_by_xvfb "$1" && size=$(DISPLAY=$1 xdotool getdisplaygeometry 2>/dev/null) || return 1
    export DISPLAY=$1
    width=${size% *} height=${size#* }
}

# The sandbox's own DISPLAY, which goes in `usual_display`, or else any that listens.
find_display() {
    local entry flags path
    need xdotool
    for entry in "${sandbox_variables[@]}"; do
        [[ $entry != DISPLAY=:* ]] || usual_display=${entry#*=}
    done
    [[ $usual_display ]] && try_display "$usual_display" && return 0
    while read -r _ _ _ flags _ _ _ path; do
        [[ $flags == 00010000 && $path == *tmp/.X11-unix/X* ]] && try_display ":${path##*X}" && return 0
    done </proc/net/unix
    return 1
}

need_display() {
    find_display && return 0
    need Xvfb
    fail "$CONFLICT" "the sandbox's desktop has not been started"
}

# Usage: PROGRAM ARGUMENT..., in a subshell, which becomes the program. It gets the sandbox's
# variables, and neither our streams nor our signals.
become() {
    local _entry _display=$DISPLAY _command=("$(type -P setsid)" "$(type -P "$1")" "${@:2}")
    export -n LC_ALL
    for _entry in "${sandbox_variables[@]}"; do
        # shellcheck disable=SC2163
        export "$_entry"
    done
    DISPLAY=$_display exec "${_command[@]}"
} </dev/null >/dev/null 2>&1 9<&-

# Usage: PID
has_ended() {
    ! kill -0 "$1" 2>/dev/null
}
