"""Reading a program in any wording."""
