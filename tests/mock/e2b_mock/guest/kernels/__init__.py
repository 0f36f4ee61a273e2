"""The programs that run the code interpreter's cells, one for each language."""
