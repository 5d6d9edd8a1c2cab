"""Running scenarios under pytest-bdd."""
