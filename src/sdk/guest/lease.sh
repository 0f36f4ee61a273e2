# shellcheck shell=bash
# Usage: TOKEN SECONDS EARLIER_TOKEN. It follows tree.sh. envd leaves a process running when its caller
# goes, so this ends a forward's relays once its input closes, or has had no line for that long.
# A line may name relays to end now. They, and a lease, have the token as their first argument.

# Usage: TOKEN PID...
end_holders() {
    local pid
    for pid in "${@:2}"; do
        pid=${pid#/proc/}
        ((pid != $$)) && has_variable "$pid" "E2B_SCRIPT_0=$1" && kill "$pid"
    done
} 2>/dev/null

hash socat grep readlink || exit 127
[[ -z $3 ]] || end_holders "$3" /proc/[0-9]*
# A relay starts only while this is open, so none can slip in behind the last search.
exec 3</dev/null
echo held
while read -r -t "$2" -a relays; do
    end_holders "$1" "${relays[@]}"
done
exec 3<&-
end_holders "$1" /proc/[0-9]*
exit 0
