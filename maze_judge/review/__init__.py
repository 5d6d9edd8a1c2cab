"""Finishing the marking in a browser."""
