"""What a player sees. Every screen fits 80 by 24, and no meaning rests on colour alone."""

from collections.abc import Iterable
from string import ascii_uppercase

from rich.text import Text

from ..console import Line
from .fleets import Fleet, Size, Square, row_and_column
from .rules import CLASSIC, COMPUTER, DUEL, HUNT, HUNT_TURNS, PLAYER, RANKS, Ending, Shot, State

Mark = tuple[str, str]  # a character and its style
WAVE, SHIP, MISS, HIT = ("^", "blue"), ("0", "bold"), (".", "bold"), ("x", "bold red")
_SIDE_STYLES = "bold yellow", "bold green"
_KEY = "^ wave   0 ship   . miss   x hit"
RULES_OF = {
    DUEL: (
        "DUEL     Each side hides ships of one square. Guess x (across), then y (down).",
        "         Both sides always fire, so both can lose in the same round.",
    ),
    HUNT: (
        "HUNT     One ocean hides 5 ships. You and the computer take 7 turns each.",
        "         * is a hit, P is your miss and C is the computer's. Most hits wins.",
    ),
    CLASSIC: (
        "CLASSIC  Ships of 5, 4, 3, 3 and 2 squares lie across or down, and may touch.",
        "         Fire with a row and a column, such as B7. Sink them all first to win.",
    ),
}
RULES = (
    *(line for lines in RULES_OF.values() for line in (*lines, "")),
    f"{_KEY}      M is for the menu, and Q quits.",
)
_ENDINGS = {Ending.WIN: "You win!", Ending.LOSS: "You lose.", Ending.DRAW: "A draw."}


def square_name(mode: str, square: Square) -> str:
    x, y = square
    return row_and_column(square) if mode == CLASSIC else f"{x + 1}, {y + 1}"


def _verdict(state: State) -> Text:
    if not state.ending:
        return Text()
    both_sunk = state.mode == DUEL and state.ending is Ending.DRAW
    return Text(
        "Both lose: each fleet is sunk. A draw." if both_sunk else _ENDINGS[state.ending], "bold"
    )


def _grid(size: Size, marks: dict[Square, Mark], lettered: bool = False) -> list[Text]:
    width, height = size
    rows = [Text("  " + "".join(f"{x + 1:>3}" for x in range(width)))]
    for y in range(height):
        row = Text(f"{ascii_uppercase[y] if lettered else y + 1:>2}")
        for x in range(width):
            row.append("  ").append(*marks.get((x, y), WAVE))
        rows.append(row)
    return rows


def _marks(fleet: Fleet, shots: Iterable[Shot]) -> dict[Square, Mark]:
    marks = {square: SHIP for ship in fleet for square in ship.squares}
    return marks | {shot.square: HIT if shot.hit else MISS for shot in shots}


def _beside(left: list[Text], right: list[Text], column: int) -> list[Line]:
    right = right + [Text()] * (len(left) - len(right))
    return [
        Text.assemble(one, " " * (column - len(one)) if other else "", other)
        for one, other in zip(left, right, strict=True)
    ]


def _last_round(state: State) -> list[Text]:
    start = (len(state.shots) - 1) // 2 * 2
    return [_told(state.mode, side, shot) for side, shot in enumerate(state.shots[start:])]


def _told(mode: str, side: int, shot: Shot) -> Text:
    result = "a hit!" if shot.hit else "a miss."
    if shot.sunk and mode == CLASSIC:
        result += f" {('You sink the', 'It sinks your')[side]} {shot.sunk}."
    words = (
        f"{('You fire', 'The computer fires')[side]} at {square_name(mode, shot.square)}: {result}"
    )
    return Text(words, _SIDE_STYLES[side] if mode == HUNT else "")


def ranks() -> list[Line]:
    return [
        f"{number}  {rank.title():<11} {width:>2} by {height}, "
        f"{ships} ship{'s' if ships > 1 else ''}"
        for number, (rank, ((width, height), ships)) in enumerate(RANKS.items(), 1)
    ]


def placing(size: Size, fleet: Fleet) -> list[Line]:
    return [Text("Your fleet", "bold"), *_grid(size, _marks(fleet, ()), lettered=True), ""]


def battle(state: State, name: str) -> list[Line]:
    """The ships that were never found are shown once the game is over."""
    revealed = state.targets[PLAYER] if state.ending else ()
    if state.mode == HUNT:
        return _hunt(state, revealed)
    lettered = state.mode == CLASSIC
    enemy = _grid(state.size, _marks(revealed, state.known_to(PLAYER)), lettered)
    own = _grid(state.size, _marks(state.targets[COMPUTER], state.known_to(COMPUTER)), lettered)
    enemy, own = [Text("Enemy waters", "bold"), *enemy], [Text("Your fleet", "bold"), *own]
    return [
        Text.assemble((name, "bold"), f"   {_KEY}"),
        "",
        *(_beside(enemy, own, 38) if state.size[0] <= 10 else [*enemy, *own]),
        "",
        f"Ships left: you {state.left_to_sink(COMPUTER)}, enemy {state.left_to_sink(PLAYER)}",
        *([_afloat(state)] if lettered else []),
        *_last_round(state),
        _verdict(state),
    ]


def _afloat(state: State) -> str:
    sunk = {shot.sunk for shot in state.known_to(PLAYER)}
    ships = [f"{s.name} {len(s.squares)}" for s in state.targets[PLAYER] if s.name not in sunk]
    return f"Still to sink: {', '.join(ships) or 'none'}"


def _hunt(state: State, revealed: Fleet) -> list[Line]:
    marks = _marks(revealed, ())
    for number, shot in enumerate(state.shots):
        marks[shot.square] = "*" if shot.hit else "PC"[number % 2], _SIDE_STYLES[number % 2]
    turn = (len(state.shots) + 1) // 2 + (not state.ending)
    panel = [Text(f"Turn {turn} of {HUNT_TURNS}")]
    for side, label in enumerate(("You (P)", "Computer (C)")):
        panel += [Text(label, _SIDE_STYLES[side]), Text(f"  Hits: {state.hits(side)}")]
    panel.append(_verdict(state))  # beside the grid, since the largest leaves no room below
    grid = _grid(state.size, marks)
    return [*_beside(grid, panel, len(grid[0]) + 3), Text("  ").join(_last_round(state))]
