"""The scene, who is in it, and what is offered or made there."""
