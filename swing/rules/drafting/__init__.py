"""ERIC drafts a mission in the book's seven beats, from the tables in `fixtures/drafting`."""
