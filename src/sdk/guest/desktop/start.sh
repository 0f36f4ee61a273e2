# shellcheck shell=bash disable=SC2034,SC2154  # It follows display.sh.
# Usage: DISPLAY WIDTHxHEIGHT DPI, of which any may be empty. Starts what E2B's other SDKs start,
# so that each can use the other's desktop.

is_running() {
    pgrep -x "$1" >/dev/null
}

display_has_settled() {
    try_display "$1" || has_ended "$2"
}

session_has_settled() {
    { is_running xfce4-session && is_running xfwm4 && is_running xfdesktop; } ||
        { [[ $1 ]] && has_ended "$1" && ! is_running xfce4-session; }
}

# Without -noreset it would forget the pointer and the keyboard whenever it had no client.
start_display() {
    become Xvfb "$1" -ac -screen 0 "${2:-1024x768}x24" -retro -dpi "${3:-96}" -noreset \
        -nolisten tcp -nolisten unix &
    await 30000 display_has_settled "$1" $! || fail "$TIMED_OUT" "Xvfb did not answer within 30 seconds"
    [[ $width ]] || fail "$FAILED" "Xvfb ended at once, as it does if another has locked the display $1"
}

start_session() {
    local starter
    if ! is_running xfce4-session; then
        become startxfce4 &
        starter=$!
    fi
    await 60000 session_has_settled "$starter" || fail "$TIMED_OUT" "Xfce did not start within 60 seconds"
    is_running xfce4-session || fail "$FAILED" "startxfce4 ended without starting a session"
}

need Xvfb xdotool startxfce4 flock pgrep setsid
# Of two that start at once, the second finds the work done. Any folder serves as the lock.
exec 9</dev/shm && flock 9
if find_display && [[ ${1:-$DISPLAY} != "$DISPLAY" || ${2:-${width}x$height} != "${width}x$height" ]]; then
    fail "$CONFLICT" "the display $DISPLAY runs already, at ${width}x$height"
fi
effect=$AFTER_AN_EFFECT
[[ $width ]] || start_display "${1:-${usual_display:-:0}}" "$2" "$3"
start_session
