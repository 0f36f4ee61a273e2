# shellcheck shell=bash
# Decides for a machine that has no git. Its input is RULES, a NUL, and paths, as in ignored.sh.
# The rules hold every ignore file, so there is no folder to look in.
IFS='' read -rd '' rules && unignored "$rules" /dev/null
