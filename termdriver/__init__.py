"""Runs a program on a terminal, and knows when it is waiting."""
