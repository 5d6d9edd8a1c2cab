"""A game as XML in the brief's shape. docs/tictactoe.md has the format."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from ..command import LEVELS
from ..files import decode
from . import markup
from .record import COMPUTER, HUMAN, Move, Record
from .rules import LARGEST, SIGNS, SMALLEST, Event, State, step

FORMAT = "1"
_TYPES = {HUMAN: HUMAN, "human": HUMAN, COMPUTER: COMPUTER, "ai": COMPUTER}
_PARTS = ("step", "player", "play")
_SQUARE = re.compile(r"(\d)(\d)|\[?(-?\d{1,6})(?:\]\s*\[|\s*,\s*|\s+)(-?\d{1,6})\]?")


def to_xml(record: Record) -> bytes:
    setup = {
        name: str(getattr(record, name)) for name in ("size", "win", "x", "o", "level", "seed")
    }
    game = Element("Game", {"format": FORMAT} | setup)
    for number, move in enumerate(record.moves):
        element = SubElement(game, "Move")
        SubElement(element, "Step", id=str(number + 1), time=f"{move.seconds:.12g}")
        SubElement(element, "Player", id=move.player, type=move.type)
        play = SubElement(element, "Play", sign=SIGNS[number % 2])
        play.text = ("," if record.size > 10 else "").join(map(str, move.square))
    ElementTree.indent(game)
    text = ElementTree.tostring(game, "unicode")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n'.encode()


def from_xml(
    data: bytes, size: int | None = None, win: int | None = None
) -> tuple[Record, list[str]]:
    """The game, and what was repaired. The size and win are for a file that gives none."""
    game, repairs = markup.parse(decode(data))
    if game.tag != "game":
        raise ValueError(f"this is not a saved game: its root is <{game.tag[:40]}>")
    if (version := game.get("format", FORMAT)) != FORMAT:
        raise ValueError(f"format {version[:20]} is from a later release")
    size = _side(game, "size", size, SMALLEST, LARGEST)
    state = State(size, _side(game, "win", win, size, size))
    moves: list[Move] = []
    try:
        for parts in _steps(game, repairs):
            moves.append(_move(parts, state, repairs))
            state = _played(state, moves[-1])
    except ValueError as error:
        raise ValueError(f"step {len(state.squares) + 1}: {error}") from None
    if {move.player for move in moves[::2]} & {move.player for move in moves[1::2]}:
        repairs.append("one player id for both sides")
        moves = [replace(move, player=str(n % 2 + 1)) for n, move in enumerate(moves)]
    x, o = (
        _type(game.get(side, moves[turn::2][-1].type if moves[turn:] else HUMAN))
        for turn, side in enumerate("xo")
    )
    level, seed = game.get("level", "hard"), game.get("seed", "0")
    if level not in LEVELS or not re.fullmatch(r"-?\d{1,4000}", seed):
        raise ValueError("Game has a level or a seed that makes no sense")
    return Record(size, state.win, x, o, level, int(seed), tuple(moves)), list(
        dict.fromkeys(repairs)
    )


def _side(game: Element, name: str, given: int | None, default: int, most: int) -> int:
    text = game.get(name, str(given or default)).strip()
    if text not in map(str, range(SMALLEST, most + 1)):
        raise ValueError(f"{name} must be from {SMALLEST} to {most}, not {text[:20]!r}")
    if given and int(text) != given:
        raise ValueError(f"its {name} is {text}, so --{name} {given} cannot apply")
    return int(text)


def _steps(game: Element, repairs: list[str]) -> Iterator[dict[str, Element]]:
    """Each step's elements. Whatever is not understood might be a move, so it is refused."""
    _check_no_text(game)
    for move in game if game.find("move") is not None else ([game] if len(game) else []):
        if move.tag != "move" and move is not game:
            raise ValueError(f"<{move.tag[:40]}> stands outside any Move")
        _check_no_text(move)
        parts: dict[str, Element] = {}
        for element in move:
            if element.tag in parts:
                yield parts
                parts = {}
                repairs.append("several steps in one Move")
            if element.tag not in _PARTS or len(element):
                unknown = element[0] if element.tag in _PARTS else element
                raise ValueError(f"unknown element <{unknown.tag[:40]}>")
            parts[element.tag] = element
        yield parts


def _check_no_text(parent: Element) -> None:
    texts: Sequence[str | None] = [parent.text, *(child.tail for child in parent)]
    if stray := "".join(text or "" for text in texts).strip():
        raise ValueError(f"the text {stray[:20]!r} stands outside any Play")


def _move(parts: dict[str, Element], state: State, repairs: list[str]) -> Move:
    for name in _PARTS:
        if name not in parts:
            raise ValueError(f"it has no {name.title()}")
    if state.over:
        result = f"{state.winner} won" if state.winner else "the game was drawn"
        raise ValueError(f"{result} at step {len(state.squares)}, so no move can follow")
    number = parts["step"].get("id", "").strip()
    if number.lstrip("0") != str(len(state.squares) + 1):
        raise ValueError(f"its id is {number[:20] or 'missing'}: a step is missing or out of order")
    sign = parts["play"].get("sign", "").strip().upper()
    if sign == "0":
        sign = "O"
        repairs.append("zero for O")
    if sign != SIGNS[state.turn]:
        raise ValueError(f"it is {SIGNS[state.turn]}'s turn, but the sign is {sign[:20]!r}")
    time, text = parts["step"].get("time", "0").strip(), (parts["play"].text or "").strip()
    if not re.fullmatch(r"\d{1,9}([.,]\d+)?", time):
        raise ValueError(f"its time, {time[:20]!r}, is not a number of seconds")
    if not (square := _SQUARE.fullmatch(text)):
        raise ValueError(f"{text[:20]!r} is not a square, such as 01 or 10,3")
    row, column = map(int, filter(None, square.groups()))
    player, seconds = parts["player"], float(time.replace(",", "."))
    who = player.get("id", str(state.turn + 1))
    return Move((row, column), seconds, who, _type(player.get("type", "")))


def _played(state: State, move: Move) -> State:
    state, event = step(state, move.square)
    where = f"row {move.square[0] + 1}, column {move.square[1] + 1}"
    if event is Event.TAKEN:
        raise ValueError(f"{where} is taken, since step {state.squares.index(move.square) + 1}")
    if event is Event.OFF_BOARD:
        raise ValueError(f"{where} is off the board, which is {state.size} by {state.size}")
    return state


def _type(text: str) -> str:
    if text.strip() not in _TYPES:
        raise ValueError(f"a player's type is user or computer, not {text[:20]!r}")
    return _TYPES[text.strip()]
