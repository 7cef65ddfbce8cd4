"""Markdown and its secrets, read once for both page and paper."""
