"""Reads what is typed during a game. Anywhere, m goes back to the menu and q quits."""

import re
from collections.abc import Callable
from string import ascii_lowercase
from typing import TypeVar

from .. import answers
from ..console import Console, EndOfInputError
from .fleets import Design, Fleet, Ship, Size, Square, add_ship, berth
from .rules import CLASSIC, PLAYER, Event, State, step

Answer = TypeVar("Answer")
_ACROSS = dict.fromkeys(("a", "across", "h", "horizontal", "r", "right"), True)
_ACROSS |= dict.fromkeys(("d", "down", "v", "vertical"), False)


class BackToMenuError(Exception):
    pass


class QuitError(EndOfInputError):
    """Unlike the end of input, it can be taken back."""


def ask(console: Console, prompt: str, read: Callable[[str], Answer]) -> Answer:
    def read_or_leave(text: str) -> Answer:
        if text.lower() in ("m", "menu"):
            raise BackToMenuError
        if text.lower() in ("q", "quit"):
            raise QuitError
        return read(text)

    return console.ask(prompt, read_or_leave)


def ask_in_game(console: Console, prompt: str, read: Callable[[str], Answer]) -> Answer:
    """Leaving would drop the game, so a person is asked first."""
    while True:
        try:
            return ask(console, prompt, read)
        except (BackToMenuError, QuitError):
            if not console.interactive:
                raise
            console.show_again()
            if console.ask("Give up this game? It is not kept. (Y/N)", answers.yes):
                raise
            console.show_again()


def ask_shot(console: Console, state: State, name: str) -> Square:
    if state.mode == CLASSIC:
        prompt = "Your shot, such as B7 (M for the menu):"
        return ask_in_game(console, prompt, lambda text: _untried(state, _lettered(text)))
    prompt = f"{name}, fire at x y (M for the menu):"
    entry = ask_in_game(console, prompt, lambda text: _x_and_perhaps_y(state, text))
    if isinstance(entry, tuple):
        return entry
    x = entry
    prompt = f"x is {x + 1}. Now y (or a new x y):"
    return ask_in_game(console, prompt, lambda text: _y(state, x, text))


def _x_and_perhaps_y(state: State, text: str) -> int | Square:
    numbers = answers.numbers(text)
    if len(numbers) not in (1, 2):
        raise ValueError("Type two numbers: x (across), then y (down), such as 3 2.")
    for axis, number, side in zip("xy", numbers, state.size, strict=False):
        if not 1 <= number <= side:
            raise ValueError(f"That is off the grid: {axis} runs from 1 to {side}.")
    if len(numbers) == 2:
        return _untried(state, (numbers[0] - 1, numbers[1] - 1))
    if sum(shot.square[0] == numbers[0] - 1 for shot in state.known_to(PLAYER)) == state.size[1]:
        raise ValueError("Every square in that column has been fired at already.")
    return numbers[0] - 1


def _y(state: State, x: int, text: str) -> Square:
    count = len(answers.numbers(text))
    if count not in (1, 2):
        raise ValueError(f"Type y, a number from 1 to {state.size[1]}.")
    square = _x_and_perhaps_y(state, text if count == 2 else f"{x + 1} {text.strip('()')}")
    assert isinstance(square, tuple)
    return square


def _untried(state: State, square: Square) -> Square:
    if step(state, square)[1] is Event.REPEAT:
        raise ValueError("That square has been fired at already. Choose another.")
    return square


def _lettered(text: str) -> Square:
    match = re.fullmatch(r"([a-j])[ ,-]*(10|0?[1-9])", text.lower())
    if not match:
        raise ValueError("Give a row from A to J and a column from 1 to 10.")
    return int(match[2]) - 1, ascii_lowercase.index(match[1])


def read_placing(fleet: Fleet, design: Design, size: Size, text: str) -> Fleet:
    match = re.fullmatch(r"(.*\d)[ ,]*([a-z]+)", text.lower())
    if not match or match[2] not in _ACROSS:
        raise ValueError("Give its first square and a direction, such as C2 across or C2 down.")
    name, length = design
    return add_ship(fleet, Ship(name, berth(_lettered(match[1]), length, _ACROSS[match[2]])), size)
