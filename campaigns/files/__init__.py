"""People, places, things, notes and threads, and the sentences that name them."""
