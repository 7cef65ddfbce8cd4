"""Data coming in and going out. So far, the demo campaign."""
