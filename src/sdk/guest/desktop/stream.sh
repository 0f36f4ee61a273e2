# shellcheck shell=bash disable=SC2154  # It follows display.sh.
# Usage: start PORT VNC_PORT WINDOW KEY, or get, or stop. The first two print "PORT VNC_PORT
# NEEDS_KEY KEY". The processes are the only record, so another SDK's stream is found too.

NOVNC=/opt/noVNC

# Usage: PATTERN. Sets `pids` to the processes whose arguments match it, and `line` to the last one's.
find_processes() {
    local file words
    pids=()
    for file in /proc/[0-9]*/cmdline; do
        if mapfile -d '' words <"$file" && [[ "${words[*]} " =~ $1 ]]; then
            pids+=("${file//[^0-9]/}") line="${words[*]} "
        fi
    done
    ((${#pids[@]} > 0))
} 2>/dev/null

# Sets `vnc_port` too.
find_server() {
    find_processes "^([^ ]*/)?x11vnc .*-display $DISPLAY " || return 1
    vnc_port=5900
    [[ ! $line =~ -rfbport\ ([0-9]+) ]] || vnc_port=${BASH_REMATCH[1]}
}

# Usage: PROGRAMS. Those that lead to `vnc_port`, whether or not an interpreter runs them.
find_proxy() {
    find_processes "^([^ ]+ (-m )?)?([^ ]*/)?($1) (.* )?localhost:$vnc_port "
}

# Usage: PORT, on loopback or every address. envd relays a loopback port from an address of its own,
# and goes on listening there for a moment after the port has closed.
is_listening() {
    local port
    printf -v port %04X "$1"
    grep -qsE "^ *[0-9]+: (0+|0100007F|0+1000000):$port [0-9A-F:]+ 0A " /proc/net/tcp /proc/net/tcp6
}

# Usage: COMMAND..., which finds processes.
end_all() {
    "$@" || return 0
    kill "${pids[@]}"
    await 3000 is_gone "$@" || { kill -KILL "${pids[@]}" && await 3000 is_gone "$@"; }
} 2>/dev/null

is_gone() {
    ! "$@"
}

stop_stream() {
    find_server
    end_all find_proxy 'novnc_proxy|websockify'
    end_all find_server
}

describe_stream() {
    local needs_key=0 key entry
    find_server || return 1
    [[ ! $line =~ \ -(usepw|passwd|rfbauth) ]] || needs_key=1
    while IFS= read -r -d '' entry; do
        [[ $entry != E2B_STREAM_KEY=* ]] || key=${entry#*=}
    done <"/proc/${pids[-1]}/environ"
    find_proxy novnc_proxy && [[ $line =~ --listen\ ([0-9]+) ]] || return 1
    echo "${BASH_REMATCH[1]} $vnc_port $needs_key $key"
}

port_has_settled() {
    is_listening "$1" || has_ended "$2"
}

# Usage: PORT PROGRAM ARGUMENT...
serve() {
    become "${@:2}" &
    await 30000 port_has_settled "$1" $! && is_listening "$1" && return 0
    stop_stream
    fail "$FAILED" "${2##*/} did not open port $1"
}

# Usage: WINDOW KEY. The key stays in x11vnc's environment, for `get`.
start_server() {
    local options=(-nopw)
    if [[ $2 ]]; then
        make_folder
        echo "$2" >"$folder/key" || exit 1
        options=(-passwdfile "$folder/key")
    fi
    (($1 == 0)) || options+=(-id "$1")
    E2B_STREAM_KEY=$2 serve "$vnc_port" x11vnc -display "$DISPLAY" -forever -shared -wait 50 \
        -localhost -rfbport "$vnc_port" "${options[@]}"
}

start_stream() {
    local port
    need x11vnc "$NOVNC/utils/novnc_proxy" flock setsid
    exec 9</dev/shm && flock 9
    ! describe_stream >/dev/null || fail "$CONFLICT" "a stream runs already"
    (($3 == 0)) || xdotool getwindowgeometry "$3" >/dev/null 2>&1 || fail "$NOT_FOUND" "there is no window $3"
    # Half of an earlier one may be left.
    vnc_port=$2
    stop_stream
    vnc_port=$2
    for port in "$1" "$2"; do
        ! is_listening "$port" || fail "$CONFLICT" "port $port is taken"
    done
    start_server "$3" "$4"
    serve "$1" "$NOVNC/utils/novnc_proxy" --vnc "localhost:$2" --listen "$1" --web "$NOVNC"
    echo "$1 $2 $((${#4} > 0)) $4"
}

need_display
vnc_port=5900
case $1 in
start) start_stream "${@:2}" ;;
get) describe_stream || fail "$NOT_FOUND" "no stream runs" ;;
stop) stop_stream ;;
esac
