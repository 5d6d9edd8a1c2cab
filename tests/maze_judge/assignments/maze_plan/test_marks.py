"""The data, the skeleton, and how marks move."""

from dataclasses import replace
from pathlib import Path

import pytest

from maze_judge.assignments.maze_plan import marks
from maze_judge.assignments.maze_plan.assessment import assess
from maze_judge.assignments.maze_plan.patterns import example
from maze_judge.assignments.maze_plan.situations import SITUATIONS
from maze_judge.assignments.maze_plan.skeleton import read_skeleton
from maze_judge.building.script_finding import holds_a_test_script
from tests.tools import write_files

from .plans import CASES, MAZES, write_plan


def shares(plan):
    rows = [marks.script_row(plan, row) for row in SITUATIONS]
    rows += [formula(plan) for formula in (marks.comments, marks.maze_files, marks.input_files)]
    return [sum(part.share for part in parts) for parts in rows]


@pytest.mark.slow
def test_the_formulas(good):
    errors, mistakes, outcomes = (8 / 15 + 8 / 15) / 2, (1 + 11 / 15) / 2, (1 + 7 / 10) / 2
    assert shares(good) == pytest.approx([errors, mistakes, outcomes, 1, 8 / 12, 0.75 / 2])


@pytest.mark.slow
def test_a_sound_test_never_lowers_a_mark_and_a_repeat_never_raises_it(tmp_path):
    def marked(cases):
        return shares(assess(write_plan(tmp_path / str(len(cases)), "helper", cases), None))

    order = CASES[::-2] + CASES[-2::-2]
    growing = [marked(order[:count]) for count in (1, 2, 3, 5, 8)]
    for before, after in zip(growing, growing[1:], strict=False):  # noqa: RUF007
        assert all(a >= b for a, b in zip(after, before, strict=True)) and after != before
    again = tuple(replace(case, name=f"{case.name}_again") for case in order[:5])
    assert marked(order[:5] + again) == growing[3]


def test_each_data_file_is_known_for_what_it_is(tmp_path):
    files = {
        "windows.txt": MAZES["hall"].replace("\n", "\r\n") + "\r\n",
        "twice.txt": MAZES["ragged"].replace("E", " "),
        "route.txt": "w\nA\nm",
        "notes.txt": "Remember to test the edges.",
    }
    plan = assess(write_files(tmp_path, files), None)
    assert {str(file.path): (file.role, file.kinds) for file in plan.data} == {
        "windows.txt": ("maze", {"oblong", "smallest", "open"}),
        "twice.txt": ("maze", {"ragged", "no_E"}),
        "route.txt": ("keys", set()),
    }


def test_a_skeleton_that_does_not_compile_is_read(good):
    skeleton = good.skeleton
    assert skeleton.structs == {
        "Place": ["row", "column"],
        "maze": ["cells", "width", "height", "player"],
    }
    assert {name: f.commented for name, f in skeleton.functions.items()} == {
        "load": True,
        "show": True,
    }
    assert skeleton.main.calls == ["load"]
    assert skeleton.compiles == "" or "does not compile: maze.c:" in skeleton.compiles


def test_a_python_skeleton(tmp_path):
    source = "class Maze:\n    def __init__(self):\n        self.rows = []\n"
    source += 'def load(path):\n    """Reads a maze."""\ndef main():\n    load(sys.argv[1])\n'
    skeleton = read_skeleton(write_files(tmp_path, {"maze.py": source}), Path(), set())
    assert (skeleton.structs, skeleton.main.calls) == ({"Maze": ["rows"]}, ["load"])
    assert skeleton.functions["load"].commented


@pytest.mark.parametrize(
    ("files", "holds"),
    [
        ({"deep/down/checks.sh": "# test test test\n./maze a | grep -q b\n"}, True),
        ({"build.sh": "#!/bin/sh\ngcc maze.c -o maze\n./maze a.txt\n"}, False),
        ({"maze.py": "import sys\ndef main():\n    print('maze')\n"}, False),
        ({"test_maze.txt": MAZES["hall"]}, False),
    ],
)
def test_what_counts_as_a_test_script(files, holds, tmp_path):
    assert holds_a_test_script(write_files(tmp_path, files)) is holds


@pytest.mark.parametrize(
    ("pattern", "extended", "text"),
    [
        (r"Usage:.*maze", False, "Usage: maze"),
        (r"size (5-100)\|other", False, "size (5-100)"),
        (r"^(You )?w[io]n(!|\.)$", True, "win!"),
        (r"row \d+[[:space:]]#{3}", True, "row 1 ###"),
    ],
)
def test_an_example_of_a_pattern(pattern, extended, text):
    assert example(pattern, extended) == text
