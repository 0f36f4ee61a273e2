"""The routes of E2B's main API."""
