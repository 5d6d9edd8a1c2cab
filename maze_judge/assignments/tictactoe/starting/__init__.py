"""Finds out how a program must be started and typed at."""
