"""The routes, each beside the shapes of its JSON. Once released, a name here never changes."""
