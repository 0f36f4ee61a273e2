# shellcheck shell=bash
# Usage: PATH... Prints for each the place of the first that leads to the same file, from 0.
paths=("$@")
for ((i = 0; i < $#; i++)); do
    [[ -e ${paths[i]} ]] || : <"${paths[i]}" # It says why, which may be for want of rights.
    for ((first = 0; first < i; first++)); do
        [[ ${paths[first]} -ef ${paths[i]} ]] && break
    done
    printf '%d\0' "$first"
done
