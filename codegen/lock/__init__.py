"""spec/api.lock: what has been promised to callers, and keeping that promise as specs change."""
