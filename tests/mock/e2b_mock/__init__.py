"""A local stand-in for E2B. See docs/mock.md."""
