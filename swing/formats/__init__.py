"""The public file formats, which have their own versions apart from what is stored."""
