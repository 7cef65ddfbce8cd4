"""What happened, who did it, and undo."""
