# shellcheck shell=bash disable=SC2154,SC2034  # It follows the other scripts of this folder.
# Usage: ANSWER LONG_SIDE SHORT_SIDE BYTES DRAWS_POINTER [ACTION TEXT TARGET]...
# ANSWER is none, screen or picture. An ACTION is "VERB NUMBER COUNT [X Y [TO_X TO_Y]]", in which
# the number is a button or a delay, and the points are the view's.

DRAG_STEPS=8

# Usage: X Y. Sets `x` and `y` to the screen's pixel at the middle of that one of the view.
locate() {
    (($1 < view_width && $2 < view_height)) ||
        fail "$INVALID" "the point $1,$2 is off the screen, which is ${view_width}x$view_height"
    x=$(((2 * $1 + 1) * width / (2 * view_width))) y=$(((2 * $2 + 1) * height / (2 * view_height)))
}

# Usage: VERB NUMBER COUNT [X Y [TO_X TO_Y]], with `text` and `given_target`.
check_action() {
    [[ -z $4 ]] || locate "$4" "$5"
    [[ -z $6 ]] || locate "$6" "$7"
    case $1 in
    press) check_keys "$text" ;;
    open) need xdg-open setsid ;;
    launch) need gtk-launch setsid ;;
    esac
}

# Usage: BUTTON TO_X TO_Y, from `x` and `y`. Toolkits see a drag only in a pointer that travels.
add_drag() {
    local from_x=$x from_y=$y step
    locate "$2" "$3"
    commands+=(mousedown "$1")
    for ((step = 1; step <= DRAG_STEPS; step++)); do
        commands+=(sleep 0.02 mousemove $((from_x + (x - from_x) * step / DRAG_STEPS))
            $((from_y + (y - from_y) * step / DRAG_STEPS)))
    done
    commands+=(sleep 0.02 mouseup "$1")
}

use_mouse() {
    local commands=()
    [[ -z $4 ]] || { locate "$4" "$5" && commands=(mousemove "$x" "$y"); }
    case $1 in
    click) commands+=(click --repeat "$3" --delay 20 "$2") ;;
    mousedown | mouseup) commands+=("$1" "$2") ;;
    drag) add_drag "$2" "$6" "$7" ;;
    esac
    xdotool "${commands[@]}" || exit 1
}

do_action() {
    case $1 in
    wait) sleep "${2}e-3" && return ;;
    type) effect=$AFTER_AN_EFFECT && type_text "$2" "$text" ;;
    press) press_keys "$3" "$text" ;;
    open) open_target "$given_target" ;;
    launch) launch_application "$text" "$given_target" ;;
    *) use_mouse "$@" ;;
    esac
    effect=$AFTER_AN_EFFECT
}

# Usage: FUNCTION
each_action() {
    local at text given_target
    for ((at = 5; at < ${#arguments[@]}; at += 3)); do
        text=${arguments[at + 1]} given_target=${arguments[at + 2]}
        # shellcheck disable=SC2086  # We wrote its words.
        "$1" ${arguments[at]}
    done
}

need_display
fit_view "$2" "$3"
each_action check_action
each_action do_action
case $1 in
screen) describe_screen ;;
picture) take_picture "$5" "$4" ;;
esac
