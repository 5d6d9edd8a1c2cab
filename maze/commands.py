"""Reads a typed line as commands."""

from .game import Command, Request
from .grid import Direction

DIRECTION_KEYS = {
    "w": Direction.UP,
    "a": Direction.LEFT,
    "s": Direction.DOWN,
    "d": Direction.RIGHT,
}
_KEYS: dict[str, Command] = {"m": Request.MAP, "q": Request.QUIT, "?": Request.HELP}
_KEYS |= DIRECTION_KEYS
_WORDS = {command.name.lower(): command for command in _KEYS.values()}
ARROWS = {
    f"\x1b{mode}{letter}": key for mode in "[O" for letter, key in zip("ADBC", "wasd", strict=True)
}


def parse_line(line: str) -> list[Command] | None:
    """The line's commands, or None if any part of it is not understood."""
    for arrow, key in ARROWS.items():
        line = line.replace(arrow, f" {key} ")
    commands: list[Command] = []
    for word in line.lower().replace(",", " ").split():
        if word in _WORDS:
            commands.append(_WORDS[word])
        elif all(key in _KEYS for key in word):
            commands += (_KEYS[key] for key in word)
        else:
            return None
    return commands
