"""A first guess at where each line begins, and at its role. A person can overrule any of it."""
