"""Chapter 8: organisations and their alliances."""
