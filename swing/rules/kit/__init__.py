"""Chapter 6: an agent's weapons, armour, devices, vehicles and companions, and their advances."""
