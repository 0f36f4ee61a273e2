"""Deciding the C for the model: names, members, tables and their order."""
