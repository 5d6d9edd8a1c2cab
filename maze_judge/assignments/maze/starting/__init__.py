"""Finds out how a program must be started and typed at, and starts it that way."""
