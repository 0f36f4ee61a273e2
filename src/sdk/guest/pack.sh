# shellcheck shell=bash
# Usage: [OPTION...] PATH. Prints an archive. In GNU's format, a name's bytes stay as they are.
LC_ALL=C TAR_OPTIONS='' tar --create --file=- --format=gnu --hard-dereference --no-unquote "$@"
