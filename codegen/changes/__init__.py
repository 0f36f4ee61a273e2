"""What differs between two locks, and whom that breaks."""
