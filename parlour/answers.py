"""Readers of typed answers. Each returns a value, or raises a ValueError for the player."""

import re
import textwrap
from collections.abc import Callable, Sequence

from rich.cells import cell_len

from .console import plain

_WIDEST_NAME = 40


def whole_number(low: int, high: int, default: int | None = None) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not text and default is not None:
            return default
        if re.fullmatch(r"\d{1,9}", text) and low <= int(text) <= high:
            return int(text)
        raise ValueError(f"Give a whole number from {low} to {high}.")

    return read


def one_of(
    words: Sequence[str], default: str | None = None, numbered: int | None = None
) -> Callable[[str], str]:
    """A word, its first letters, or its number in the list, where the list shows numbers."""

    def read(text: str) -> str:
        typed = text.lower()
        if not typed and default:
            return default
        begun = [word for word in words if word.startswith(typed)]
        counted = [word for number, word in enumerate(words[:numbered], 1) if typed == str(number)]
        if len(found := [typed] if typed in words else counted or begun) == 1 and typed:
            return found[0]
        raise ValueError(textwrap.fill(f"Choose {', '.join(words[:-1])} or {words[-1]}.", 79))

    return read


def yes(text: str) -> bool:
    if text.lower() not in ("y", "yes", "n", "no"):
        raise ValueError("Answer Y or N.")
    return text.lower().startswith("y")


def numbers(text: str) -> list[int]:
    """Whole numbers between spaces or commas, or none if anything else is there."""
    words = text.strip("()").replace(",", " ").split()
    return list(map(int, words)) if all(re.fullmatch(r"-?\d{1,9}", w) for w in words) else []


def name(text: str) -> str:
    text = plain(" ".join(text.split()))
    if not 0 < cell_len(text) <= _WIDEST_NAME:
        raise ValueError(f"Give a name of 1 to {_WIDEST_NAME} characters.")
    return text
