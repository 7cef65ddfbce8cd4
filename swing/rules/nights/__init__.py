"""What a night does to the team and its missions, and how a correction is carried forward."""
