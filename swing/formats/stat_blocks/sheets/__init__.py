"""Sheets, made from lines whose roles are settled."""
