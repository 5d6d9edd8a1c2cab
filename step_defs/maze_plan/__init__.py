"""The steps of features/maze-plan."""
