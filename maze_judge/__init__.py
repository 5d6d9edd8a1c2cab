"""Judges terminal assignments: finds and builds uploads, runs features on them, and reports."""
