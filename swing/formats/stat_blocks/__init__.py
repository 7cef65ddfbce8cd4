"""Stat blocks: sheets as plain text, in the book's layout."""
