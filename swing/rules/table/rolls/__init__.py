"""A roll, from its opening until it is ready to accept."""
