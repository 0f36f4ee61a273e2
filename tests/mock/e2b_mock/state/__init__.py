"""What the team owns, and the rules by which it changes."""
