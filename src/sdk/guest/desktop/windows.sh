# shellcheck shell=bash disable=SC2154  # It follows display.sh.
# Usage: class PATTERN, or id ID, where 0 is the focus. Prints "ID X Y WIDTH HEIGHT TITLE" and a NUL
# for each window.

# Usage: ID. It fails if the window has gone. xdotool would count the frame twice in its place.
describe_window() {
    local title facts
    local pattern='.*Absolute upper-left X: +(-?[0-9]+).*Absolute upper-left Y: +(-?[0-9]+).*Width: ([0-9]+).*Height: ([0-9]+)'
    facts=$(xwininfo -id "$1") && [[ $facts =~ $pattern ]] || return 1
    title=$(xdotool getwindowname "$1" && echo .) || return 1
    title=${title%.}
    printf '%s %s %s\0' "$1" "${BASH_REMATCH[*]:1}" "${title%$'\n'}"
} 2>/dev/null

# When no application has the keyboard, a window manager keeps it in a window beyond the top left.
describe_focus() {
    local id place
    id=$(xdotool getwindowfocus 2>/dev/null) && ((id > 1)) || return 1
    read -r -a place < <(describe_window "$id")
    ((place[1] + place[3] > 0 || place[2] + place[4] > 0)) && describe_window "$id"
}

need_display
need xwininfo
if [[ $1 == class ]]; then
    for id in $(xdotool search --onlyvisible --class "$2" 2>/dev/null); do
        describe_window "$id"
    done
elif (($2 != 0)); then
    describe_window "$2" || fail "$NOT_FOUND" "there is no window $2"
else
    describe_focus || fail "$NOT_FOUND" "no window has the keyboard"
fi
exit 0
