"""Seeded games, played against the model and shrunk when they fail."""
