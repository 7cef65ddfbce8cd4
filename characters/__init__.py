"""Agents: the builder and the sheet. This app knows nothing of campaigns."""
