"""The only writers here: one function for each thing that a person does."""
