#!/bin/sh
# Paints the background, and stays for as long as the display does.
xsetroot -solid '#336699'
xprop -root -spy RESOURCE_MANAGER >/dev/null
