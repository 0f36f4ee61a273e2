"""Packs the programs that build.sh made, in each form in which they are released."""
