"""The steps of features/hangman."""
