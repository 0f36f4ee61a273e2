# shellcheck shell=bash disable=SC2154
# Usage: DIRECTORY STAMP. Keeps, with the base, the stamp of the history that has been sent.
cd -P "${PWD%/}$1/" && find_store "${PWD%/}" || exit
echo "$2" >"$store/history"
