#!/bin/bash
# GNU's split, held to the options that BusyBox's has.
while getopts :a:b:l: option; do
    if [[ $option == [?:] ]]; then
        echo "split: unrecognized option" >&2
        echo "Usage: split [-a N] [-b N[k|m] | -l N] [INPUT [PREFIX]]" >&2
        exit 1
    fi
done
for operand in "${@:OPTIND}"; do
    [[ $operand != --?* ]] || exec "$0" "$operand"
done
exec /run/e2b-mock/usr/bin/split "$@"
