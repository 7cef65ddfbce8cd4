"""Markdown, with its secrets and links, read once for both page and paper."""
