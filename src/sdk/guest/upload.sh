# shellcheck shell=bash disable=SC2154,SC2034
# Usage: ARCHIVE DIRECTORY [FILE]. FILE is the archive's only entry, if it holds no tree.
only=$3
adopt "$archive"
resolve "$top/." || fail "$top: Not a directory"
top=${resolved%/.}
extract
lock
plan "$stage/tree" "$top"
inherit
carry_over
overwrite "${in_place[@]}"
each_of obstacles rm -rf && move_in
