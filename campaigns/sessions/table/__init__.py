"""A campaign's live table: the player's phone, Control's console and the shared display."""
