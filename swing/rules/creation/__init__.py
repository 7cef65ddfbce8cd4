"""Chapter 3: building an agent, and deciding whether one is legal."""
