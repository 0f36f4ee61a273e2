"""What `./dev release` made, from the outside."""
