# shellcheck shell=bash
# Usage: PID. It follows tree.sh. The process itself is left for envd to kill, which then knows not
# to wait for its output.
kill_descendants "$1" ''
