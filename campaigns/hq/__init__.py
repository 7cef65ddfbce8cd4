"""Pages that draw on several features."""
