# shellcheck shell=bash
# Usage: PID VARIABLE. It follows tree.sh. The process itself is left for envd to kill, which then
# knows not to wait for its output.
kill_descendants "$1" "$2"
# If the caller goes before asking for that, the process must not stay frozen.
{ sleep 2 && [[ $(<"/proc/$1/stat") == *') T '* ]] && kill -KILL "$1"; } >/dev/null 2>&1 &
