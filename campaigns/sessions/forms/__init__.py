"""What the pages send."""
