"""What a night does to the team and its missions, its corrections, and the story so far."""
