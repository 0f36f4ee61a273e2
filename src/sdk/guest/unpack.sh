# shellcheck shell=bash
# Usage: ARCHIVE [FILE]. Unpacks an archive from the home directory, and removes it. FILE is its
# only entry, if it holds no tree.
archive=~/$1
# shellcheck disable=SC2154
[[ -e $archive ]] || archive=$sandbox_home/$1
trap 'rm -f -- "$archive"' EXIT
if [[ -d $2 ]]; then
    printf '%s: Is a directory' "$2" >&2
    exit 1
fi
LC_ALL=C TAR_OPTIONS='' tar --extract --file=- --preserve-permissions --no-same-owner \
    --keep-directory-symlink --delay-directory-restore --warning=no-timestamp <"$archive"
