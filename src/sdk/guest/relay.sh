# shellcheck shell=bash
# Usage: TOKEN LEASE_PID PORT. Joins its input and output to a connection. Each way has a process of
# its own, so that neither holds up the other.
#
# envd tells neither of the end of one channel nor of the order between two. So standard error has the
# line "open" once it is connected, and "end" with a count of bytes once the server has sent them all.

REFUSED=3
NO_LEASE=4
RESET=5

# SIGKILL, since socat would shut the connection down in good order. With no linger, closing resets it.
# Without -T, socat would wait for room to write its nothing.
reset_connection() {
    # shellcheck disable=SC2046
    kill -KILL $(jobs -p)
    [[ $receiver_has_ended ]] || kill -KILL "$!"
    socat -u -T 0.1 /dev/null FD:3,linger=0,shut-none
    exit "$RESET"
} 2>/dev/null

# Only one of the two processes hears of a reset. If that was the sender, the other saw an end.
was_reset() {
    local socket
    kill -0 "$sender" && socket=$(readlink "/proc/$$/fd/3") &&
        grep -qs " ${socket//[^0-9]/} " /proc/net/tcp /proc/net/tcp6 && return 1
    # It is closed both ways, which is in order only if the sender has reached the end of its input.
    read -r -t 0 || return 0
    ! wait "$sender"
} 2>/dev/null

# Sets `count` from socat's log, and fails unless it met a clean end. dd would not do: BusyBox's may
# count no bytes, and uutils' holds a partial line back.
follow_receiver() {
    local line outcome=1
    count=0
    while read -r line; do
        case $line in
        *' I transferred '*)
            line=${line#* I transferred }
            count=$((count + ${line%% *}))
            ;;
        *' '[WE]' read('*) return 1 ;;
        *' exiting with status 0') outcome=0 ;;
        esac
    done
    receiver_has_ended=1
    return "$outcome"
}

trap reset_connection TERM
[[ -e /proc/$2/fd/3 ]] || exit "$NO_LEASE"
{ exec 3<>"/dev/tcp/127.0.0.1/$3" || exec 3<>"/dev/tcp/::1/$3"; } 2>/dev/null || exit "$REFUSED"
echo open >&2

socat -u -b 65536 FD:0 FD:3,nodelay,shut-down <&0 >/dev/null 2>&1 &
sender=$!
exec 4>&1 5< <(exec socat -d -d -d -u -b 65536 FD:3,shut-none FD:1 2>&1 >&4)
follow_receiver <&5 || reset_connection
was_reset && reset_connection
echo "end $count" >&2
wait "$sender" || reset_connection
