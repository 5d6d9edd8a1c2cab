"""The steps of features/maze."""
