"""The steps behind features/. They reach a program only through its terminal, files and status."""
