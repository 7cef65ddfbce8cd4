"""House rules: what a table may change, and which optional rules it plays with."""
