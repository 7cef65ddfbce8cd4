"""Chapter 4's figures: the Ladder, the dice, stress, consequences and the tables for play."""
