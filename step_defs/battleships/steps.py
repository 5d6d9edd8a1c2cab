"""features/battleships. Every shot is chosen from what the screen shows."""

import re
from string import ascii_uppercase

from pytest_bdd import parsers, then, when

from ..shell.steps import fits, screen_shows
from ..shell.workspace import Workspace

Grid = dict[tuple[int, int], str]  # by x and y, from 1
ROW = re.compile(r"\b(\d+|[A-J])((?:  [\^0.x#*PC](?!\w)){5,})")
MOST_ANSWERS = 1500


def grids(shell: Workspace) -> list[Grid]:
    """The grid that is fired at, then the player's own if there is one."""
    rows: dict[int, list[list[str]]] = {}
    for label, squares in ROW.findall(shell.screen):
        y = int(label) if label.isdigit() else ascii_uppercase.index(label) + 1
        rows.setdefault(y, []).append(squares.split())
    return [
        {(x, y): mark for y in rows for x, mark in enumerate(rows[y][number], 1)}
        for number in range(len(rows[1]))
    ]


def next_shot(shell: Workspace) -> str:
    """Open water: beside a hit if there is any, and otherwise on a chequered pattern."""
    grid = grids(shell)[0]

    def hits_beside(x: int, y: int) -> int:
        return [grid.get(s) for s in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))].count("x")

    x, y = max((s for s in grid if grid[s] == "^"), key=lambda s: (hits_beside(*s), sum(s) % 2))
    return f"{ascii_uppercase[y - 1]}{x}" if "such as B7" in shell.screen else f"{x} {y}"


@when(
    parsers.re(r'I fire at open water, game after game, until "(?P<ending>.+)"'),
    target_fixture="screens",
)
def play_until(shell: Workspace, ending: str) -> list[str]:
    screens: list[str] = []
    while ending not in (screen := shell.screen):
        shell.check(len(shell.typed) < MOST_ANSWERS, f"{ending!r}, sooner than this")
        if "Play again" in screen:
            screens = []
            shell.answer("y")
        else:
            shell.answer("random" if "random" in screen else next_shot(shell))
        screens.append(shell.screen)
    return screens


@then(parsers.parse("I see two grids of {w:d} by {h:d}, with {ships:d} ships shown in mine alone"))
def fresh_grids(shell: Workspace, w: int, h: int, ships: int) -> None:
    enemy, mine = grids(shell)
    shell.check(max(enemy) == max(mine) == (w, h), f"grids of {w} by {h}")
    shell.check(set(enemy.values()) == {"^"}, "nothing but waves in the enemy's grid")
    shell.check([m for m in mine.values() if m != "^"] == ["0"] * ships, f"{ships} ships in mine")


@then(parsers.parse("the enemy's grid is marked at {x:d}, {y:d} alone"))
def one_shot_each(shell: Workspace, x: int, y: int) -> None:
    enemy, mine = ([s for s, mark in grid.items() if mark in ".x"] for grid in grids(shell))
    shell.check(enemy == [(x, y)] and len(mine) == 1, f"one shot each, and mine at {x}, {y}")


@then(parsers.parse("each of these gets its message, and my only shot is still at {x:d}, {y:d}:"))
def slips(shell: Workspace, x: int, y: int, datatable: list[list[str]]) -> None:
    for entry, message in datatable[1:]:
        shell.answer(entry)
        screen_shows(shell, message)
        one_shot_each(shell, x, y)
        fits(shell)


@then(parsers.parse("the ships left are {mine:d} for me and {theirs:d} for the enemy"))
def ships_left(shell: Workspace, mine: int, theirs: int) -> None:
    shown = [list(grid.values()).count("0") for grid in grids(shell)]
    said = f"Ships left: you {mine}, enemy {theirs}" in shell.screen
    shell.check(said and shown == [theirs, mine], f"{mine} and {theirs}, in words and on the grids")


@then(parsers.re("my hits are (?P<relation>above|below|equal to) the computer's"))
def compare_hits(shell: Workspace, relation: str) -> None:
    mine, theirs = map(int, re.findall(r"Hits: (\d)", shell.screen))
    actual = "above" if mine > theirs else "below" if mine < theirs else "equal to"
    stars = list(grids(shell)[0].values()).count("*")
    shell.check((actual, stars) == (relation, mine + theirs), f"my hits {relation} the computer's")


@then("the ocean shows all 5 ships, and at most 14 shots")
def ocean_revealed(shell: Workspace) -> None:
    count = list(grids(shell)[0].values()).count
    shots = count("*") + count("P") + count("C")
    shell.check(count("*") + count("0") == 5, "5 ships")
    shell.check(shots == 14 or (shots < 14 and count("*") == 5), "14 shots, or every ship found")


@then(parsers.parse("I was told of sinking the {names}"))
def told_of_sinking(shell: Workspace, screens: list[str], names: str) -> None:
    told = re.findall(r"You fire at .*sink the (\w+)", "\n".join(screens))
    shell.check(sorted(told) == sorted(names.split(", ")), f"each of {names} named once")


@when("I fire at open water until the game is over", target_fixture="screens")
def play_out(shell: Workspace) -> list[str]:
    return play_until(shell, "Play again")


@then("after two hits on a ship, the computer kept to their line until it sank")
def kept_to_the_line(shell: Workspace, screens: list[str]) -> None:
    hits: list[tuple[str, str]] = []
    followed = 0
    for row, column, result in re.findall(r"computer fires at (\w)(\d+): (.*)", "\n".join(screens)):
        if len(hits) >= 2:
            rows, columns = map(set, zip(*hits, (row, column), strict=True))
            shell.check(1 in (len(rows), len(columns)), f"{row}{column} in line with {hits}")
            followed += 1
        hits = [] if "sinks" in result else hits + ([(row, column)] if "hit" in result else [])
    shell.check(followed >= 3, "at least three shots along a line")
