#!/bin/bash
# Takes the options of noVNC's launcher. As there, websockify is a child that outlives a SIGKILL.
listen=6080 vnc=localhost:5900 web=/opt/noVNC
while (($#)); do
    case $1 in
    --listen) listen=$2 ;;
    --vnc) vnc=$2 ;;
    --web) web=$2 ;;
    *) echo "Unknown option: $1" && exit 2 ;;
    esac
    shift 2 || exit 2
done
if (: <>"/dev/tcp/localhost/$listen") 2>/dev/null; then
    echo "Port $listen is in use"
    exit 1
fi
trap 'kill $! 2>/dev/null' EXIT
websockify --web "$web" "$listen" "$vnc" &
wait $!
