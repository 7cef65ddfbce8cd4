"""Everything that Control runs."""
