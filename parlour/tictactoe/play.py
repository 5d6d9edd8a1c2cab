"""Plays a game: ask, save, show."""

import functools
import time
from dataclasses import replace

from .. import answers
from ..console import Console, EndOfInputError
from . import screen
from .archive import Archive, Game
from .computer import choose
from .record import COMPUTER, HUMAN, Record
from .rules import SIGNS, SMALLEST, Event, Square, State, step

_WORDS = {word: word for word in ("help", "hint", "board", "quit")}
_WORDS |= {"?": "help", "h": "help", "b": "board", "q": "quit", "exit": "quit"}


def play(game: Game, archive: Archive, console: Console, advice: str = "") -> None:
    """To the end of the game. Quitting is an EndOfInputError."""
    record = game.record
    console.say(*screen.board(record.state))
    if advice:
        console.say(advice)  # below the board, which may fill the screen
    watched, told = HUMAN not in (record.x, record.o), False
    while not record.state.over:
        # A player is told at their own turn, or the computer's board would scroll it away.
        if not told and (watched or record.next_type == HUMAN) and record.state.dead:
            console.say(screen.DEAD + ("" if watched else " Play on, or type quit."))
            told = True
        began = time.monotonic()
        if record.next_type == COMPUTER:
            square = choose(record.state, record.level, record.seed)
        else:
            square = _ask(record, console)
        record = record.after(square, round(time.monotonic() - began))
        archive.save(replace(game, record=record))
        console.say("", screen.last_move(record), *screen.board(record.state))
    console.say(screen.result(record.state))


def _ask(record: Record, console: Console) -> Square:
    state = record.state
    numbered = state.size == SMALLEST
    numbers = "1 to 9, " if numbered else ""
    prompt = f"{SIGNS[state.turn]} to play ({numbers}row column, hint, help or quit):"
    while True:
        match console.ask(prompt, functools.partial(read_entry, state)):
            case "help":
                console.say(f"Get {state.win} in a row: across, down or diagonally.", *screen.HELP)
                if numbered:
                    console.say(screen.NUMBERED)
            case "hint":
                console.say(f"Try {screen.place(choose(state, 'hard', record.seed))}.")
            case "board":
                console.say(*screen.board(state))
            case "quit":
                raise EndOfInputError
            case (row, column):
                return row, column


def read_entry(state: State, text: str) -> Square | str:
    if text.lower() in _WORDS:
        return _WORDS[text.lower()]
    square = _square(state.size, answers.numbers(text))
    _, event = step(state, square)
    if event is Event.OFF_BOARD:
        raise ValueError(f"That is off the board. Rows and columns run from 1 to {state.size}.")
    if event is Event.TAKEN:
        raise ValueError(f"Square {screen.place(square)} is taken. Choose another.")
    return square


def _square(size: int, numbers: list[int]) -> Square:
    match numbers:
        case [row, column]:
            return row - 1, column - 1
        case [number] if size == SMALLEST and 1 <= number <= size**2:
            return divmod(number - 1, size)
    other_way = ", or one number from 1 to 9" if size == SMALLEST else ""
    raise ValueError(f"Type a row and a column, such as 2 3{other_way}.")
