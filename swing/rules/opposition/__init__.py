"""Who and what stands in the agents' way: henchmen, goons and hazards."""
