#!/bin/sh
exec xfce4-session
