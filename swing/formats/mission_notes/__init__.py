"""A whole mission as one Markdown note."""
