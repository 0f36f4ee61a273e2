# shellcheck shell=bash disable=SC2034,SC2154  # It follows display.sh.
# Opening files and URLs, and launching applications.

# Usage: TARGET. Sets `target` to a URL, or to a path that cannot pass for an option or a URL.
resolve_target() {
    target=$1
    # shellcheck disable=SC2088
    [[ $target != '~/'* ]] || target=~/${target:2}
    [[ ! -e $target && $target =~ ^[A-Za-z][A-Za-z0-9+.-]*: ]] && return 0
    [[ $target == /* ]] || target=${PWD%/}/$target
    [[ -e $target ]]
}

# Usage: TARGET. xdg-open may stay for as long as the application, so only an early failure is seen.
open_target() {
    resolve_target "$1" || fail "$NOT_FOUND" "there is no file $target"
    effect=$AFTER_AN_EFFECT
    become xdg-open "$target" &
    ! await 1000 has_ended $! || wait $! || fail "$FAILED" "no application would open $target"
}

# Usage: APPLICATION TARGET. A file need not exist, since an editor can make it.
launch_application() {
    target=''
    [[ -z $2 ]] || resolve_target "$2"
    become gtk-launch "$1" ${target:+"$target"} &
    ! await 10000 has_ended $! || wait $! ||
        fail "$NOT_FOUND" "there is no application \"$1\" to launch; /usr/share/applications has their names"
}
