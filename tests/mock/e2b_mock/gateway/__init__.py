"""The mcp-gateway program. It runs inside a sandbox, on the standard library alone."""
