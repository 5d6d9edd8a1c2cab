"""Hangman, in any wording, though the program picks its own word."""
