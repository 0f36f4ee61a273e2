# shellcheck shell=bash disable=SC2154  # It follows display.sh.
# Usage: LINE MILLISECONDS. Prints something if the line succeeded.

SHORTEST_TRY=5000

need_display
need timeout setsid
read_clock
deadline=$((now + $2))
trap 'kill "$!"; exit' TERM
while true; do
    become timeout -k 1 "$((deadline - now > SHORTEST_TRY ? deadline - now : SHORTEST_TRY))e-3" \
        /bin/bash -l -c -- "$1" &
    wait $! && echo yes && exit
    read_clock
    ((now < deadline)) || exit 0
    sleep 0.1
done
