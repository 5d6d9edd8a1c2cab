"""The steps of features/mazekit."""
