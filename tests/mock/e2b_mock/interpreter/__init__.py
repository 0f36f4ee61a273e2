"""The routes of the code interpreter."""
