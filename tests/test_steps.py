"""A scenario that says something false must not pass, whichever driver runs it."""

import shutil
import sys

import pytest

from maze_judge.spec import compat
from step_defs import ROOT, ScenarioError
from step_defs.maze import extra_steps, steps
from step_defs.maze.our_game import OurGame
from step_defs.tictactoe import steps as tictactoe_steps

from .tools import maze_judge, results, run, write_files

COURTYARD = 'Given I am playing "courtyard"; '
ON_SQUARE = 'When I start the game on "square"; '
ON_NO_EXIT = 'When I start the game on "no-exit"; '
LOOKING = COURTYARD + "When I ask for the map; "
# False of any correct game.
FALSE = [
    ON_NO_EXIT + "Then the game begins without asking anything",
    ON_NO_EXIT + "Then the maze can be played",
    ON_SQUARE + 'Then it plays just like "no-route"',
    ON_SQUARE + "Then the game refuses",
    ON_SQUARE + "Then the refusal comes with a message",
    ON_SQUARE + "Then no refusal is followed by a crash",
    ON_SQUARE + 'Then the exit status means "maze"',
    ON_SQUARE + "Then the game leaks nothing",
    ON_SQUARE + "Then every game follows the rules",
    COURTYARD + 'Then the exit status means "success"',
    'When I start the game with no arguments; Then the exit status is 0, which means "arguments"',
    ON_NO_EXIT + 'Then its refusal has the exit status 2, which means "maze"',
    ON_NO_EXIT + 'Then the game plays it, or the exit status means "success"',
    COURTYARD + "When I go down; Then I am at the start",
    COURTYARD + "When I go down; Then I am 1 square above the start",
    COURTYARD + "When I go down; Then I am still at the edge",
    COURTYARD + "Then I am still where I walked to",
    COURTYARD
    + "When I go down, down, left; And I ask for the map; Then the map shows me at the start",
    LOOKING + "Then the map shows me where I walked to",
    COURTYARD + "Then the map shows me at the start",
    LOOKING + "Then the map was not shown after any move",
    LOOKING + "Then no move was answered like an unknown key",
    COURTYARD + "When I go down; Then I am warned",
    COURTYARD + 'Then "w" and "W" both go down',
    COURTYARD + "When I go down; Then I have won",
    COURTYARD + "When I go down; Then the game closes",
    COURTYARD + "When I quit; Then the game goes on",
    COURTYARD + "When I go down; Then the game is over",
    'Given I am playing "four-gates"; When I walk up into the wall; Then I am warned',
    'Given I am playing "pillars"; When I walk up into the edge; Then I am warned',
    'Given I am playing "square"; When I step up onto the exit; Then I have won',
    'Given I am playing "no-route"; When I follow the shortest route; Then the game goes on',
    'When I start the game on "square" with its width and height swapped; Then the game refuses',
    "Then the game neither crashes nor hangs",
]
# False of bin/maze. To the judge, a message is only an example.
FALSE_OF_OURS = [
    ON_NO_EXIT + 'Then the game refuses, saying "no start"',
    ON_NO_EXIT + 'Then the refusal comes with the message "no start"',
    ON_NO_EXIT + 'Then the exit status means "file"',
    'Given I am playing "pillars"; When I walk up into the wall; Then I am warned "A wall"',
    COURTYARD + 'When I follow the shortest route; Then I have won, and am told "9 moves"',
    COURTYARD + 'When I quit; Then the game is over, and I am told "You won"',
    COURTYARD + 'Then I am told "You won"',
    COURTYARD + 'Then I am not told "A maze"',
    COURTYARD + "Then I see:",
    COURTYARD + 'Then I see only "A maze"',
    LOOKING + "Then I see the whole map, and then:",
    LOOKING + "Then my surroundings are shown",
    COURTYARD + 'Then the prompt is "> "',
    LOOKING + 'Then the line that I typed reads "w"',
    COURTYARD + "Then the terminal shows what is typed again",
    COURTYARD + "Then the X is at row 1, column 1",
    LOOKING + "Then the X is plain",
    ON_NO_EXIT + 'Then the refusal begins "no-exit.txt:1:1"',
    ON_NO_EXIT + "Then the refusal shows 7 characters of the row",
    ON_NO_EXIT + "Then the exit status is 2",
    'When I pipe the keys in "win" into a game of "square"; '
    'Then standard error has "You won", and standard output does not',
    'Given "square" looks like this:',
]
TWO = "Given a game between two people; "
WON = TWO + "When X completes the top row; "
MOVED = TWO + "When a player chooses the centre square; "
FALSE_OF_TICTACTOE = [
    WON + "Then that square gets the player's mark, and the others stay as they were",
    MOVED + "Then X and O have moved in turn",
    WON + "Then the game is not over",
    MOVED + "Then the program announces a result",
    MOVED + "Then the program says which of them won",
    WON + "Then the program tells the draw apart from a win",
    WON + "Then the program announces a win, and no draw",
    MOVED + "Then that game takes no more moves",
    MOVED + "Then a second game, if it offers one, begins with an empty board",
    WON + "Then the game has lasted for all nine moves",
    MOVED + "Then the board is unchanged, and it is still my turn",
    TWO + "When they play to the end; Then the computer has marked only free squares",
    TWO + "When they play to the end; "
    "Then the computer has made one move after each of mine, and none after a win",
    MOVED + "Then each game has had the right result, and stopped",
    WON + 'Then the output has "O wins"',
]


def definitions(*modules):
    return [one for module in modules for one in compat.step_definitions(module)]


def without_keyword(step):
    return step.partition(" ")[2]


@pytest.mark.parametrize("scenario", FALSE + FALSE_OF_OURS)
def test_a_false_scenario_fails_under_pexpect(scenario, tmp_path):
    game, known = OurGame(tmp_path), definitions(steps, extra_steps)
    with pytest.raises((AssertionError, ScenarioError, ValueError)):
        for text in map(without_keyword, scenario.split("; ")):
            [found] = [one for one in known if one.parser.is_matching(text)] or [None]
            offered = {"game": game, "docstring": "#####"} | found.parser.parse_arguments(text)
            wanted = found.step_func.__code__.co_varnames[: found.step_func.__code__.co_argcount]
            found.step_func(**{name: offered[name] for name in wanted if name in offered})
    game.close()


def judged(folder, scenarios, *options):
    """Each scenario's outcome."""
    text = "Feature: Ours\n" + "".join(
        f"Scenario: Number {number}\n{scenario}\n".replace("; ", "\n")
        for number, scenario in enumerate(scenarios)
    )
    write_files(folder, {"ours.feature": text, "ours.toml": 'features = ["ours.feature"]'})
    options = "--edition=ours.toml", "--scenario=ours", "--out=out", "--no-sandbox", *options
    done = maze_judge(*options, cwd=folder)
    assert (folder / "out").exists(), done.stderr
    [entry] = results(folder / "out").values()
    return dict(zip(scenarios, (one["outcome"] for one in entry["scenarios"]), strict=True))


def launcher(folder, name):
    script = folder / name
    script.write_text(f'#!/bin/sh\nexec "{sys.executable}" "{ROOT}/bin/{name}" "$@"\n')
    script.chmod(0o755)
    return script


@pytest.mark.slow
def test_a_false_scenario_does_not_pass_under_the_judge(tmp_path):
    true = COURTYARD + 'When I type "s"; Then I am 1 square below the start'
    outcomes = judged(tmp_path, [*FALSE, true], launcher(tmp_path, "maze"))
    assert [scenario for scenario, outcome in outcomes.items() if outcome == "passed"] == [true]


@pytest.mark.slow
def test_a_false_scenario_of_tictactoe_does_not_pass(tmp_path):
    true = [WON + 'Then the output has "X wins"', TWO + 'When I answer "5"; Then it is waiting']
    program = launcher(tmp_path, "tictactoe")
    outcomes = judged(tmp_path, FALSE_OF_TICTACTOE + true, "--assignment=tictactoe", program)
    assert [scenario for scenario, outcome in outcomes.items() if outcome == "passed"] == true


@pytest.mark.parametrize(
    ("module", "scenarios"),
    [
        (steps, FALSE),
        (extra_steps, FALSE_OF_OURS),
        # A program that shows no board is the false case of the first step.
        (tictactoe_steps, [*FALSE_OF_TICTACTOE, "Then I can make a move and see it on the board"]),
    ],
    ids=["maze", "extras", "tictactoe"],
)
def test_every_then_step_has_a_false_case(module, scenarios):
    lasts = [without_keyword(scenario.split("; ")[-1]) for scenario in scenarios]
    thens = [one for one in definitions(module) if one.type == "then"]
    assert thens
    assert [one.parser.name for one in thens if not any(map(one.parser.is_matching, lasts))] == []


@pytest.fixture
def clone(tmp_path):
    for name in ("bin", "maze", "features/maze", "step_defs", "testdata"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    return tmp_path


def pytest_in(clone, *options):
    return run(sys.executable, "-m", "pytest", "-n0", "-q", *options, cwd=clone)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("file", "right", "wrong", "chapter"),
    [
        ("maze/console.py", "You won", "You lost", "08"),
        ("maze/reader.py", "INVALID = 2, 3", "INVALID = 3, 2", "11"),
        ("bin/maze", "#!/usr/bin/env python3", "#!/usr/bin/env pithon3", "09"),
        ("maze/commands.py", '"ADBC"', '"BDAC"', "13"),
        ("maze/editor.py", "yield line\n", 'yield line\n            prompt = ""\n', "05"),
    ],
)
def test_a_broken_game_turns_the_manual_red(clone, file, right, wrong, chapter):
    """The copy has no judge in it, so this also shows that the manual needs none."""
    text = (clone / file).read_text()
    (clone / file).write_text(text.replace(right, wrong))
    driver = clone / "step_defs/maze/driver.py"
    driver.write_text(driver.read_text().replace("TIMEOUT_SECONDS = 20", "TIMEOUT_SECONDS = 2"))
    done = pytest_in(clone, "-x", *clone.glob(f"features/maze/{chapter}-*"))
    assert (done.returncode, "The terminal showed:" in done.stdout) == (1, True), done.stdout


@pytest.mark.slow
def test_a_game_that_is_not_executable_turns_the_manual_red(clone):
    (clone / "bin/maze").chmod(0o644)
    assert "is not executable" in pytest_in(clone, "features/maze/09-quitting.feature").stdout


@pytest.mark.slow
def test_an_undefined_step_fails_its_own_scenario_alone(clone):
    with (clone / "features/maze/09-quitting.feature").open("a") as chapter:
        chapter.write("    Scenario: Waving\n      When I wave\n")
    output = pytest_in(clone, "features/maze/09-quitting.feature").stdout
    assert "1 failed, 2 passed" in output
    assert ": When I wave\nNo step reads like that." in output
