"""Tic-tac-toe on any board from 3 by 3 to 20 by 20."""
