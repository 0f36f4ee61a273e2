# shellcheck shell=bash
# Usage: PID VARIABLE SIGNAL SECONDS. It follows tree.sh. Signals a tree and waits for its end. Then it
# kills those that it signalled, since one whose parent has ended might not be found again.

forget_the_ended() {
    local pid stat
    for pid in "${!found[@]}"; do
        stat=
        read -r -d '' stat <"/proc/$pid/stat"
        [[ $stat && ${stat##*) } != Z* ]] || unset -v "found[$pid]"
    done
} 2>/dev/null

declare -A found=()
stop_descendants "$1" "$2"
found[$1]=1
kill -n "$3" "${!found[@]}" 2>/dev/null
kill -CONT "${!found[@]}" 2>/dev/null
sleep "${4:-2000000000}" >/dev/null 2>&1 &
timer=$!
while forget_the_ended && ((${#found[@]} > 0)) && kill -0 "$timer" 2>/dev/null; do
    sleep 0.05
done
kill -KILL "$timer" 2>/dev/null
# All are frozen first, so that none sees its child's end and exits as if all were well.
kill -STOP "${!found[@]}" 2>/dev/null
for pid in "${!found[@]}"; do
    kill_descendants "$pid" ''
    kill -KILL "$pid" 2>/dev/null
done
exit 0
