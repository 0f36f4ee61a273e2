"""What each release promised, and the check that it still holds. See docs/compatibility.md."""
