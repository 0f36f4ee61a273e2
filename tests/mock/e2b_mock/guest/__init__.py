"""The program that runs inside each sandbox. It imports only the standard library."""
