#!/bin/sh
# A window whose title is its argument. Each line typed into it is added to ~/typed.txt.
export LC_ALL=C.UTF-8
# shellcheck disable=SC2016
exec xterm -class Notepad -title "${1:-Notepad}" -fa Monospace -fs 10 -geometry 60x16+0+0 \
    -e sh -c 'stty iutf8; exec cat >>"$HOME/typed.txt"'
