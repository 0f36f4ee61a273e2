"""Failing allocations, cut connections, threads and limits."""
