"""Makes a maze that is invalid in exactly one named way."""

from collections.abc import Callable

from maze.grid import EXIT, PATH, SIDES, START, WALL, Maze, Size

from .trees import Dice

Damage = Callable[[Maze, Dice], tuple[str, ...]]


def _replace(square: str, new: str) -> Damage:
    def damage(maze: Maze, dice: Dice) -> tuple[str, ...]:
        places = [
            (y, x) for y, row in enumerate(maze.rows) for x, c in enumerate(row) if c == square
        ]
        return maze.marked(dice.pick(places), new).rows

    return damage


def _change_a_row(change: Callable[[str], list[str]]) -> Damage:
    def damage(maze: Maze, dice: Dice) -> tuple[str, ...]:
        y = 1 + dice.below(len(maze.rows) - 2)
        return (*maze.rows[:y], *change(maze.rows[y]), *maze.rows[y + 1 :])

    return damage


_DAMAGE: dict[str, Damage] = {
    "short-row": _change_a_row(lambda row: [row[:-1]]),
    "long-row": _change_a_row(lambda row: [row + WALL]),
    "trailing-space": _change_a_row(lambda row: [row + PATH]),
    "blank-line": _change_a_row(lambda row: [row, ""]),
    "typed-newline": _change_a_row(lambda row: [row + "\\n"]),
    "bad-character": _replace(PATH, "?"),
    "tab": _replace(PATH, "\t"),
    "no-break-space": _replace(PATH, "\xa0"),
    "lower-case": _replace(START, START.lower()),
    "no-start": _replace(START, PATH),
    "no-exit": _replace(EXIT, PATH),
    "two-starts": _replace(PATH, START),
    "two-exits": _replace(PATH, EXIT),
    "size-line": lambda maze, _: ("{} {}".format(*maze.size), *maze.rows),
    "empty": lambda maze, _: (),
}
_UNDER, _OVER = SIDES[0] - 1, SIDES[-1] + 1
_WRONG_SIDES = {
    "too-narrow": (_UNDER, None),
    "too-wide": (_OVER, None),
    "too-short": (None, _UNDER),
    "too-tall": (None, _OVER),
}
FLAWS = (*_DAMAGE, *_WRONG_SIDES)


def flawed_rows(flaw: str, size: Size, make: Callable[[Size], Maze], seed: int) -> tuple[str, ...]:
    if flaw in _WRONG_SIDES:
        width, height = _WRONG_SIDES[flaw]
        return make((width or size[0], height or size[1])).rows
    return _DAMAGE[flaw](make(size), Dice(seed))
