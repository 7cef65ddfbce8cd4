"""The live table. Each move is a function from one `Stage` to the next."""
