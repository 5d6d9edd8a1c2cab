"""Reads a game's rows of the database, where any value may have been damaged."""

import os
import re
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import Any

from ..command import LEVELS
from .record import COMPUTER, HUMAN, Move, Record
from .rules import LARGEST, SMALLEST, State, step

Row = Sequence[Any]
_NOT_IN_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_MOST_SECONDS = 10**9


def read_file_name(value: object) -> Path:
    """A game whose file has passed to another has the empty name."""
    name = os.fsdecode(value) if isinstance(value, bytes | str) else None
    _require(name == "" or (name and os.path.isabs(name) and "\0" not in name), "its file", value)
    return Path(name or "")


def read_date(value: Any) -> datetime:
    try:
        return datetime.fromisoformat(value).astimezone()
    except (TypeError, ValueError, OverflowError):
        raise _wrong("its date", value) from None


def read_record(setup: Row, moves: Sequence[Row]) -> Record:
    """ValueError names the first value that cannot be right."""
    size, win, x, o, level, seed = setup
    _require(isinstance(size, int) and SMALLEST <= size <= LARGEST, "its size", size)
    _require(isinstance(win, int) and SMALLEST <= win <= size, "its number in a row", win)
    _require(x in (HUMAN, COMPUTER), "its player X", x)
    _require(o in (HUMAN, COMPUTER), "its player O", o)
    _require(level in LEVELS, "its level", level)
    _require(isinstance(seed, str) and re.fullmatch(r"-?\d{1,4300}", seed), "its seed", seed)
    state, played = State(size, win), []
    for number, row in enumerate(moves, 1):
        played.append(move := _read_move(number, row))
        state, _ = step(state, move.square)
        _require(len(state.squares) == number, f"the square of step {number}", move.square)
    return Record(size, win, x, o, level, int(seed), tuple(played))


def _read_move(number: int, values: Row) -> Move:
    stored_number, row, column, seconds, player, kind = values
    where = f"of step {number}"
    _require(stored_number == number, f"the number {where}", stored_number)
    _require(isinstance(row, int), f"the row {where}", row)
    _require(isinstance(column, int), f"the column {where}", column)
    is_time = isinstance(seconds, int | float) and 0 <= seconds < _MOST_SECONDS
    _require(is_time, f"the time {where}", seconds)
    is_text = isinstance(player, str) and not _NOT_IN_XML.search(player)
    _require(is_text, f"the player {where}", player)
    _require(kind in (HUMAN, COMPUTER), f"the type {where}", kind)
    return Move((row, column), seconds, player, kind)


def _require(holds: object, what: str, value: object) -> None:
    if not holds:
        raise _wrong(what, value)


def _wrong(what: str, value: object) -> ValueError:
    return ValueError(f"{what} is {value!r:.40}")
