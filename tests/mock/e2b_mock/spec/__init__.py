"""Reads the interface files, and holds requests and replies to them."""
