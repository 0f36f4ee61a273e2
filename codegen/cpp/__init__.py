"""The C++ layer, derived from the public headers of the C library."""
