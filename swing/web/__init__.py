"""The one path that a request takes."""
