"""The built-in assignments, a folder each."""
