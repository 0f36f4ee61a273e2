"""The proxy in front of every sandbox."""
