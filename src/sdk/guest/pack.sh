# shellcheck shell=bash
# Usage: ./FILE, or . [NAME...]. Prints one archive or more, without what is at each NAME: from the
# top if it begins with ./, and otherwise at any depth. Hard links are given as copies.
#
# tar takes the shell's place where it can, so that one signal ends it all. If it exits with 1 and
# says nothing, a file only changed or went while it was at work.
what=$1
shift
follow=()
[[ $what == . ]] || follow=(-h)

if [[ $(tar --version 2>&1) == *'GNU tar'* ]]; then
    # In GNU's format, a name's bytes stay as they are.
    exec tar -cf - --format=gnu --hard-dereference --no-unquote --warning=no-file-changed \
        --warning=no-file-removed --warning=no-file-ignored "${follow[@]}" "${@/#/--exclude=}" "$what"
fi

# BusyBox's cannot copy hard links, and may not be able to leave anything out. So find chooses, and
# each hard link gets an archive of its own.
linked=(! -type d -links +1)
if [[ $what != . || ($# == 0 && ! $(find . "${linked[@]}" 2>/dev/null | head -n 1)) ]]; then
    exec tar -cf - "${follow[@]}" "$what"
fi
chosen=(.)
for name; do
    [[ $name == ./* ]] || name="*/$name"
    chosen+=(-path "$name" -prune -o)
done
find "${chosen[@]}" ! \( "${linked[@]}" \) -exec tar -cf - --no-recursion {} + &&
    exec find "${chosen[@]}" "${linked[@]}" ! -exec tar -cf - {} \; -exec false {} +
