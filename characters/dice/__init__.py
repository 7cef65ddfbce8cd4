"""Rolling dice: the part of the live table that an agent outside a campaign has too."""
