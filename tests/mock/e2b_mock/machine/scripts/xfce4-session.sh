#!/bin/sh
# Clients look for XFCE's three processes by name. Here xfwm4 is a link to Openbox.

# Xvfb resets when its last client leaves, and turns away one that comes at that moment.
for _ in 1 2 3; do
    xfwm4 --sm-disable --startup xfdesktop && exit
    sleep 0.2
done
exit 1
