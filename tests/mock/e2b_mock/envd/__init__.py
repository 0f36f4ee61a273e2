"""The routes of envd, the daemon in every sandbox."""
