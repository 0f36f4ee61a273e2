#!/bin/sh
cd /run/e2b-mock && exec /usr/bin/python3 -ESBm gateway "$@"
