"""The generator: loads spec/ into one typed model and prints C from it."""
