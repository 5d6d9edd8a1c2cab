"""The games that are played, which between them reach every ending."""
