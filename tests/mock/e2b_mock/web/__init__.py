"""The HTTP side that all of E2B's hosts share: requests, replies, faults and the log."""
