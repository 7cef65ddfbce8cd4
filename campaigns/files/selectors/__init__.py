"""What a viewer may see. Nothing here writes."""
