"""Stat blocks. A paste is cut into lines, each line has a role, and the roles make a sheet."""
