"""Anyone's tic-tac-toe: its model, and how a program's replies are read."""
