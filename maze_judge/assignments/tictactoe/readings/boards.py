"""Finds the board in a reply, once it is known how the program lays one out."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from maze_judge.blackbox.grids import Cutter, Fields, at_columns, tidied

from ..model import Board, count

_NOT_RULING = re.compile(r"[^\W_]{2,}|[\d\s]")


def ruling(line: str) -> str:
    """A line between two rows, less any labels or remarks beside it."""
    return _NOT_RULING.sub("", line)


def mark_in(field: str, marks: frozenset[str]) -> str:
    """The first and last squares of a row share their fields with whatever is beside the board."""
    return next((word for word in field.split() if word in marks), "")


@dataclass(frozen=True)
class Reading:
    """One reply, as a player takes it in."""

    boards: list[Board]
    text: list[str]  # the lines that are no part of a board
    below: list[str]  # those of them that follow the last board

    @property
    def board(self) -> Board | None:
        """The fullest, since a key to the squares or the next game's board may follow it."""
        return max(reversed(self.boards), key=count, default=None)


@dataclass(frozen=True)
class Layout:
    cut: Cutter
    columns: tuple[int, int, int]  # which fields of a row are its squares
    step: int  # from one row's line to the next row's
    rows: tuple[Fields, ...]  # the rows of a board that was seen, up to their last squares
    rulings: tuple[str, ...]  # the lines between them
    marks: frozenset[str]
    takes_any_letter: bool = False  # a computer may choose itself another for every game

    def read(self, reply: list[str]) -> Reading:
        lines = tidied(reply)
        found = list(self._boards(lines))
        covered = {n for top, _ in found for n in range(top, top + 2 * self.step + 1)}
        text = [(n, line.strip()) for n, line in enumerate(lines) if line and n not in covered]
        last = max(covered, default=-1)
        return Reading(
            [board for _, board in found],
            [line for _, line in text],
            [line for number, line in text if number > last],
        )

    def _boards(self, lines: list[str]) -> Iterator[tuple[int, Board]]:
        for top in range(len(lines) - 2 * self.step):
            squares: list[str] = []
            for number, model in enumerate(self.rows):
                row = self._row(self.cut(lines[top + number * self.step]), model)
                if row is None:
                    break
                squares += row
            else:
                if rulings_at(lines, top, self.step) == self.rulings and len({*squares, ""}) <= 3:
                    yield top, tuple(squares)

    def _row(self, fields: Fields, model: Fields) -> list[str] | None:
        if len(fields) < len(model):
            return None
        squares = []
        for column, (field, usual) in enumerate(zip(fields, model, strict=False)):
            if column in self.columns:
                square = self._square(field, usual)
                if square is None:
                    return None
                squares.append(square)
            elif field != usual and not self._is_half_of_a_mark(column, field, usual):
                return None
        return squares

    def _square(self, field: str, usual: str) -> str | None:
        if mark := mark_in(field, self.marks):
            return mark
        if field == usual:
            return ""
        if mark_in(usual, self.marks):  # this square has not been seen free
            return field if self._is_new_mark(field) else ""
        return field if self._is_new_mark(field) else None

    def _is_new_mark(self, field: str) -> bool:
        return self.takes_any_letter and len(field) == 1 and field.isupper()

    def _is_half_of_a_mark(self, column: int, *fields: str) -> bool:
        """An emoji fills two columns."""
        beside = self.cut is at_columns and column - 1 in self.columns
        return beside and not self.marks.isdisjoint(fields)


def rulings_at(lines: list[str], top: int, step: int) -> tuple[str, ...]:
    return tuple(ruling(lines[top + down]) for down in range(1, 2 * step) if down != step)
