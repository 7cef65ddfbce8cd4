"""What play does to an agent: stress, consequences and FATE, and recovering from them."""
