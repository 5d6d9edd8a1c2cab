"""The steps of features/battleships."""
