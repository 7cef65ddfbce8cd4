"""The whole site in one file, which either database reads."""
