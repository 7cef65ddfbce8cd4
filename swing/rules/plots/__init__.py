"""Chapter 7: missions, their acts and clues, and plot stress."""
