# shellcheck shell=bash
# Usage: PID. It follows tree.sh. All are stopped first, so that they hear it at once, as on a terminal.
declare -A found=()
stop_descendants "$1" ''
kill -INT "$1" "${!found[@]}" 2>/dev/null
kill -CONT "$1" "${!found[@]}" 2>/dev/null
exit 0
