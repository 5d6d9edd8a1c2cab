"""Tic-tac-toe, Battleships and Hangman, and the console and store that they share."""


class ParlourError(Exception):
    """A message for the user, and the exit status that goes with it."""

    status = 1


class UsageError(ParlourError):
    status = 1


class StorageError(ParlourError):
    status = 2


class InvalidFileError(ParlourError):
    status = 3
