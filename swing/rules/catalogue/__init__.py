"""What the book lists: sections, skills, stunts and equipment. A key never changes."""
