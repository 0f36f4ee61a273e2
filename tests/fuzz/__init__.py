"""Fuzzing the parsers. docs/contributing.md describes it."""
