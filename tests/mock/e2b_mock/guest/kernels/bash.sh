# shellcheck shell=bash
# Runs cells in one lasting shell. Each arrives on descriptor 3 as a command that ends with a NUL.

__say() { printf '%s\n' "$1" >&3; }

while
    trap '' INT
    __say '{"type":"done"}'
    IFS= read -r -d '' __request <&3
do
    trap 'return 130 2>/dev/null' INT
    eval "$__request" 3>&-
    __status=$?
    if ((__status)); then
        __say '{"type":"error","name":"","value":"'$__status'","traceback":""}'
    fi
done
