"""The Import page: what a file or a paste holds, how it would arrive, and storing it."""
