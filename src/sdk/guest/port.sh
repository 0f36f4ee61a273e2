# shellcheck shell=bash
# Usage: PORT SECONDS. Exits with 0 once the port has a listener, or with 3.
# It reads the kernel's tables, since a connection could use up a server that takes only one.

is_listening() {
    local table address state
    for table in /proc/net/tcp /proc/net/tcp6; do
        [[ -r $table ]] || continue
        while read -r _ address _ state _; do
            [[ $state == 0A && $address == *:"$1" ]] && return 0
        done <"$table"
    done
    return 1
}

printf -v port %04X "$1"
is_listening "$port" && exit 0
sleep "$2" >/dev/null 2>&1 &
timer=$!
trap 'kill "$timer" 2>/dev/null' EXIT
while kill -0 "$timer" 2>/dev/null; do
    sleep 0.05
    is_listening "$port" && exit 0
done
exit 3
