"""Runs a program on a terminal, and knows when it is waiting without knowing its prompt."""

from .dialogue import Dialogue, NotWaitingError, spawn
from .hosts import adopt_orphans
from .terminal import Limits, State

__all__ = ["Dialogue", "Limits", "NotWaitingError", "State", "adopt_orphans", "spawn"]
