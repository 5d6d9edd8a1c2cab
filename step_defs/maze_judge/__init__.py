"""The steps of features/maze-judge."""
