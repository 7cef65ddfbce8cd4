"""The optional rules' pages. Each rule has a package here that is named by its key."""
