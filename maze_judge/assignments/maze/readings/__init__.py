"""Reads maps, warnings, wins and refusals in any wording."""
