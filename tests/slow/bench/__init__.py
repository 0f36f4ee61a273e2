"""The benchmark behind ./dev bench. See docs/performance.md."""
