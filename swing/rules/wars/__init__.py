"""Chapter 8: wars between organisations, a week at a time."""
