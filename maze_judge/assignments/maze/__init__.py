"""The maze assignment: its steps, its model, and how a program's replies are read."""
