# shellcheck shell=bash
# Usage: [OPTION...] PATH. Prints an archive. In GNU's format, a name's bytes stay as they are.
# tar takes the shell's place, so that one signal ends it all.
LC_ALL=C TAR_OPTIONS='' exec tar --create --file=- --format=gnu --hard-dereference --no-unquote "$@"
