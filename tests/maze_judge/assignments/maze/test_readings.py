"""Readings that need no program: maps, a runtime's last words, a menu's options and drawings."""

import pytest

from maze_judge.assignments.maze import flaws
from maze_judge.assignments.maze.drawing import draw
from maze_judge.assignments.maze.evidence import picture
from maze_judge.assignments.maze.model import LARGEST, SMALLEST, Maze
from maze_judge.assignments.maze.readings.maps import find_picture
from maze_judge.assignments.maze.readings.wording import sayings
from maze_judge.assignments.maze.starting.openings import options
from maze_judge.running.crashes import own_words, uncaught
from maze_judge.running.evidence import Evidence


def test_a_map_is_found_without_its_last_rows_of_spaces():
    maze = Maze(("# #S#", "#  E#", "## ##", "     ", "     "))
    assert find_picture(["# #X#", "#  E#", "## ##"], maze, maze.start).player == (0, 3)


PYTHON = 'Traceback (most recent call last):\n  File "m.py", line 3, in <module>\n    {}\n{}\n'
JAVA = 'Exception in thread "main" java.lang.{}\n\tat {}(Maze.java:9)'
CPP = "terminate called after throwing an instance of 'std::{}'\n  what():  {}"


@pytest.mark.parametrize(
    ("output", "words"),
    [
        ("Bad maze\nfree(): double free detected in tcache 2", ["Bad maze"]),
        ("Bad maze*** stack smashing detected ***: terminated", ["Bad maze"]),
        ("munmap_chunk(): invalid pointer", []),
        ("maze: m.c:4: main: Assertion `f' failed.", []),
        (PYTHON.format('raise ValueError("No exit")', "ValueError: No exit"), ["No exit"]),
        (PYTHON.format("rows[0]", "IndexError: list index out of range"), []),
        (JAVA.format("IllegalArgumentException: No exit", "Maze.load"), ["No exit"]),
        (JAVA.format("ArrayIndexOutOfBoundsException: Index 0", "Maze.main"), []),
        (JAVA.format("NumberFormatException: For input", "java.base/Integer.parse"), []),
        (CPP.format("runtime_error", "No exit"), ["No exit"]),
        (CPP.format("invalid_argument", "stoi"), []),
    ],
)
def test_only_the_programs_own_words_explain_a_refusal(output, words):
    assert sayings(own_words(output.split("\n"))) == sayings(words)


def test_an_uncaught_exception_is_named_with_its_line():
    python = PYTHON.format("rows[0]", "IndexError: no such row")
    java = JAVA.format("NullPointerException", "Maze.main")
    found = [uncaught(text.split("\n")) for text in (python, java, "Bad maze")]
    assert found == ["IndexError: no such row, at line 3", "NullPointerException, at line 9", ""]


@pytest.mark.parametrize(
    ("menu", "expected"),
    [
        ("1. Play\n2) Help\nChoice (1-2): ", ["1", "2"]),
        ("[P]lay or (q)uit? ", ["P", "q"]),
        ("a - load\nb: leave", ["a", "b"]),
        ("Type 'start' for Maze 2.0, sizes 10 to 100", ["start"]),
        ("1、开始 2、退出", ["1", "2"]),
        ("1.开始游戏\n2.Exit", ["1", "2"]),
    ],
)
def test_a_menus_options_are_read_from_its_layout(menu, expected):
    assert options(menu.split("\n")) == expected


@pytest.mark.parametrize("name", [name for name in flaws.NAMES if flaws.bad_files(name)[0].mended])
def test_each_fault_is_tried_in_three_kinds_of_maze_that_are_all_invalid(name):
    files = {bad.file.decode() for bad in flaws.bad_files(name)}
    assert len(files) >= 3
    for text in files:
        rows = text.splitlines()
        sides = {len(rows), *map(len, rows)}
        assert not (
            len(set(map(len, rows))) == 1
            and SMALLEST <= min(sides) <= max(sides) <= LARGEST
            and sorted(text.translate(str.maketrans("", "", "# \n"))) == ["E", "S"]
        )


def test_the_text_picture_counts_from_1_and_keeps_an_empty_row():
    assert picture(["#" * 11, "", "#S       E#"], (0, 0)) == [
        "              1",
        "     12345678901",
        "  1 |###########|",
        "  2 ||",
        "  3 |#S       E#|",
    ]


def test_the_text_picture_of_a_large_maze_shows_the_part_that_matters():
    lines = picture(list(Maze.room(100, 100).rows), (98, 98))
    assert (len(lines), lines[-3][:5], lines[-3][-3:]) == (16, " 99 <", "E#|")
    assert lines[1][lines[-3].index("E")] == "9"


def test_the_drawing_numbers_its_rows_and_columns_from_1():
    evidence = Evidence("maze", extra={"maze": list(Maze.room(6, 5).rows), "walk": [(1, 1)]})
    numbers = draw(evidence).partition('class="numbers"')[2].partition("</g>")[0]
    assert [text[-1] for text in numbers.split("</text>")[:-1]] == list("12345612345")
