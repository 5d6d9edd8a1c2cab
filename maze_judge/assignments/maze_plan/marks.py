"""The suggested mark for each row of the grid. docs/judge/maze-plan.md states these formulas.

Each counts different things, up to a fixed number. So a new test never lowers a mark, and a
repeated one never raises it.
"""

from dataclasses import dataclass

from .assessment import Plan
from .data import MAZE_KINDS, maze_kinds
from .mazes import defects, read_maze
from .situations import NAVIGATION, SITUATIONS, WORDS

ENOUGH_TESTS = 10


@dataclass(frozen=True)
class Part:
    weight: float
    what: str
    found: float
    enough: int

    @property
    def share(self) -> float:
        return self.weight * min(self.found / self.enough, 1)

    def __str__(self) -> str:
        worth = f"{self.enough} would earn all of this part, which is {self.weight:.0%} of the row"
        return f"{self.what}: {self.found:g} ({worth})"


def asked_for(plan: Plan, row: str) -> list[str]:
    """The row's situations, less those that this plan's brief does not have."""
    rules = {fault.rule for fault in plan.faults}
    needs = {"bad_dims": "size-arguments", "quit": "quitting"}
    return [name for name in SITUATIONS[row] if name not in needs or needs[name] in rules]


def unreached(plan: Plan, row: str) -> list[str]:
    reached = {name for test in plan.sound for name in test.reaches}
    return [name for name in asked_for(plan, row) if name not in reached]


def script_row(plan: Plan, row: str) -> list[Part]:
    asked, faults = asked_for(plan, row), {f.id for f in plan.faults if f.row == row}
    reached = len(asked) - len(unreached(plan, row))
    return [
        Part(0.5, "situations that a sound test reaches", reached, len(asked)),
        Part(0.5, "seeded faults caught", len(faults & plan.caught), len(faults)),
    ]


def comments(plan: Plan) -> list[Part]:
    commented = sum(bool(test.heading.comment) for test in plan.tests if not test.repeats)
    return [Part(1, "different tests with a comment", commented, ENOUGH_TESTS)]


def maze_credit(plan: Plan) -> dict[str, float]:
    """Whole for a kind of maze that is used. Half if it is unused, or has another defect too."""
    mazes = [(read_maze(f.content), 0.5) for f in plan.data if f.role == "maze"]
    launches = [test.setup.launch for test in plan.tests if test.setup]
    mazes += [(read_maze(one.file.content), 1) for one in launches if one.file.state == "read"]
    credit = dict.fromkeys(MAZE_KINDS, 0.0)
    for maze, worth in mazes:
        for kind in maze_kinds(maze):
            credit[kind] = max(credit[kind], 0.5 if len(defects(maze)) > 1 else worth)
    return credit


def maze_files(plan: Plan) -> list[Part]:
    return [Part(1, "kinds of maze", sum(maze_credit(plan).values()), len(MAZE_KINDS) - 2)]


def key_credit(plan: Plan) -> dict[str, float]:
    """Whole for what a file of keys leads to, and half for what keys in the script lead to."""
    credit = dict.fromkeys(NAVIGATION, 0.0)
    for test in plan.tests:
        for name in test.reaches & set(NAVIGATION):
            credit[name] = max(credit[name], 1 if test.input_files else 0.5)
    return credit


def input_files(plan: Plan) -> list[Part]:
    files = {tuple(file.content.split()) for file in plan.data if file.role == "keys"}
    what = f"of {', '.join(WORDS[name] for name in NAVIGATION)}, those that keys lead to"
    return [
        Part(0.25, "different files of keys", len(files), 3),
        Part(0.75, what, sum(key_credit(plan).values()), len(NAVIGATION)),
    ]


def structs(plan: Plan) -> list[Part]:
    found = plan.skeleton.structs
    return [
        Part(0.5, "structs", len(found), 1),
        Part(0.5, "fields", sum(map(len, found.values())), 6),
    ]


def functions(plan: Plan) -> list[Part]:
    found = plan.skeleton.functions.values()
    return [
        Part(0.5, "functions besides main", len(found), 5),
        Part(0.25, "with a comment", sum(function.commented for function in found), 5),
        Part(0.25, "that take or return something", sum(f.has_signature for f in found), 4),
    ]


def main(plan: Plan) -> list[Part]:
    outline = plan.skeleton.main
    own = [call for call in outline.calls if call in plan.skeleton.functions] if outline else []
    stages = len(own) + outline.comments if outline else 0
    return [
        Part(0.3, "main functions", bool(outline), 1),
        Part(0.4, "calls of its own functions, and lines of comment", stages, 5),
        Part(0.15, "loops or branches", bool(outline and (outline.loops or outline.branches)), 1),
        Part(0.15, "mentions of the arguments", bool(outline and outline.reads_arguments), 1),
    ]
