"""What all the rules are made of: frozen values, typed text, sums and refusals."""
