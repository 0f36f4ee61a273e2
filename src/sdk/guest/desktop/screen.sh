# shellcheck shell=bash disable=SC2154  # It follows display.sh.
# Describing the screen, and taking its picture.

# Usage: LONG_SIDE SHORT_SIDE, where 0 is no limit. Sets `view_width` and `view_height`.
fit_view() {
    local long=$((width > height ? width : height)) short=$((width > height ? height : width)) over=1 under=1
    (($1 == 0 || $1 >= long)) || over=$1 under=$long
    (($2 == 0 || $2 * under >= short * over)) || over=$2 under=$short
    view_width=$(((width * over + under / 2) / under)) view_height=$(((height * over + under / 2) / under))
    view_width=$((view_width > 0 ? view_width : 1)) view_height=$((view_height > 0 ? view_height : 1))
}

is_scaled() {
    ((view_width != width || view_height != height))
}

describe_screen() {
    local x y
    read -r x y _ < <(xdotool getmouselocation) || fail "$FAILED" "the display has gone"
    echo "$width $height ${x#x:} ${y#y:} $view_width $view_height $DISPLAY"
}

# Usage: DRAWS_POINTER FILE OPTION... The thumbnails of scrot cannot be relied on for their size or
# quality.
grab_view() {
    need ffmpeg
    ffmpeg -nostdin -v error -y -f x11grab -probesize 32 -draw_mouse "$1" -video_size "${width}x$height" \
        -i "$DISPLAY" -frames:v 1 -vf "scale=$view_width:$view_height:flags=area" "${@:3}" "$2"
}

# Usage: DRAWS_POINTER FILE
grab_png() {
    local pointer=()
    if is_scaled; then
        grab_view "$1" "$2" -pix_fmt rgb24
    else
        need scrot
        (($1 == 0)) || pointer=(--pointer)
        scrot --silent "${pointer[@]}" "$2"
    fi
}

# Usage: FILE BYTES, where 0 is no limit. Prints the screen's description and the file, if it fits.
give_picture() {
    (($2 == 0 || $(stat -c %s "$1") <= $2)) && describe_screen && cat "$1"
}

# Usage: DRAWS_POINTER BYTES. What is scaled has soft edges, and so gains nothing from PNG.
take_picture() {
    local coarseness
    make_folder
    if (($2 == 0)) || ! is_scaled; then
        grab_png "$1" "$folder/screen.png" || exit 1
        give_picture "$folder/screen.png" "$2" && return 0
    fi
    for coarseness in 3 8 31; do
        grab_view "$1" "$folder/screen.jpg" -pix_fmt yuvj420p -q:v "$coarseness" || exit 1
        give_picture "$folder/screen.jpg" "$2" && return 0
    done
    fail "$TOO_LARGE" "no picture of ${view_width}x$view_height pixels fits in $2 bytes"
}
