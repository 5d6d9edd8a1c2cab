"""The situations of the brief that a test can reach, under the row of the grid that marks them."""

from .faults import ERRORS, MISTAKES, OUTCOMES

SITUATIONS = {
    ERRORS: {
        "no_args": "no arguments",
        "arg_count": "a wrong number of arguments",
        "bad_dims": "a wrong width or height",
        "missing": "a file that does not exist",
        "unreadable": "a file that cannot be read",
        "empty": "an empty file",
        "small": "a maze that is too small",
        "large": "a maze that is too large",
        "ragged": "rows of different lengths",
        "bad_char": "a character that is not allowed",
        "no_S": "no S",
        "no_E": "no E",
        "multi_S": "a second S",
        "multi_E": "a second E",
        "bad_key": "an unknown key",
        "blank": "an empty line",
    },
    MISTAKES: {
        "move": "a step along a path",
        "wall": "a step into a wall",
        "edge": "a step off the edge",
        "upper": "a capital letter",
        "lower": "a small letter",
    },
    OUTCOMES: {
        "valid": "a valid maze",
        "win": "a win",
        "map": "the map",
        "quit": "quitting",
    },
}
WORDS = {name: words for row in SITUATIONS.values() for name, words in row.items()}
# What a file of keys can lead to.
NAVIGATION = ("move", "wall", "edge", "win", "map", "bad_key")


def in_order(situations: set[str] | frozenset[str]) -> list[str]:
    return [name for name in WORDS if name in situations]
