"""The steps of features/tictactoe."""
