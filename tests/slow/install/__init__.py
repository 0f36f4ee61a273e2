"""Installing and packaging, from the outside."""
