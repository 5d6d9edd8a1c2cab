"""What a program shows and says, read without knowing its wording."""
