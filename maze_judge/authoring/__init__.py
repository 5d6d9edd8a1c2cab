"""Setting an exercise: writing its features from a model answer, and proving that they bite."""
