"""Import, export and the demo campaign."""
