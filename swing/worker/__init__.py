"""Printing and decoding happen in other processes, where they cannot take the site down."""
