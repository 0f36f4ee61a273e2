#!/bin/sh
# GTK's own would bring a session bus with it. Both leave the work to GLib.
if [ $# -eq 0 ]; then
    echo "gtk-launch: missing application name" >&2
    exit 1
fi
xdpyinfo >/dev/null || exit 1
[ "$1" != -- ] || shift
name=$1
shift
for folder in "$HOME/.local/share" /usr/local/share /usr/share; do
    entry=$folder/applications/${name%.desktop}.desktop
    [ ! -f "$entry" ] || exec gio launch "$entry" "$@"
done
echo "gtk-launch: no such application $name" >&2
exit 2
