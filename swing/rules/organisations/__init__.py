"""Chapter 8: organisations, their alliances and their wars."""
