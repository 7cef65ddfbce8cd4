"""What is on the table, and what can be told from it."""
