"""Taking pictures in."""
