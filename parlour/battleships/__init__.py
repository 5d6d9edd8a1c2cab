"""Three games of Battleships: the duel, the hunt and the classic game."""
