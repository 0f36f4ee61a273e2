"""The computer behind a sandbox: its files, its processes and what confines them."""
