"""A teacher's assignment: the ready-made steps, steps.py, and mistakes in its files."""

import re
import shlex
import sys

import pytest

from maze_judge.blackbox import matching
from maze_judge.errors import JudgeError
from maze_judge.spec.loading import load_suite
from step_defs import ROOT
from tests.tools import maze_judge, named, results, run, write_files

MANIFEST = {"assignment.toml": 'format = 1\nname = "notes"\n'}
PROGRAM = """\
import os, sys
print("\\x1b[1;31mHELLO\\x1b[0m    there", *sys.argv[1:])
while True:
    try:
        word, _, rest = input("? ").partition(" ")
    except EOFError:
        sys.exit(3)
    if word == "read": print(open(rest).read() if os.path.exists(rest) else "no file")
    if word == "write": open("saved.txt", "w").write(rest)
    if word == "third": print(int(rest) / 3)
    if word == "clear": print("\\x1b[2J\\x1b[Hclean")
    if word == "bad": print("try again")
    if word == "again": print("HELLO there")
    if word == "end": break
"""
STEPS = """\
import pytest
from pytest_bdd import then

@pytest.fixture
def basket():
    return []

@then("my fixtures are fresh")
def fresh(tmp_path, basket):
    assert not basket and not list(tmp_path.iterdir())
    basket.append((tmp_path / "used").touch())

@then("it said goodbye")
def goodbye(context):
    assert "bye" in context.running().screen(), "there was no goodbye"
"""
START = "Given I have started the program|"
# Each scenario's steps, and its outcome.
SCENARIOS = {
    START + 'Then the output has "hello there"': "passed",
    START + 'Then the output has "there", "hello"': "failed",
    START + 'When I answer "hush"|Then the output lacks "hello", "hush"': "passed",
    START + 'When I answer "bad", "third 9"|Then the output has "again", "3.0"': "passed",
    START + 'When I answer "bad"|Then the output lacks "AGAIN"': "failed",
    'When I start the program with the arguments "a \'b c\'"|Then the output has "a b c"': "passed",
    'When I answer "read deep/given.txt"|Then the output has "from data"': "passed",
    'Given there is no file "deep/given.txt"|When I answer "read deep/given.txt"|'
    'Then the output has "no file"': "passed",
    'Given a file "a" that holds:|"""|one|two|"""|When I answer "read a"|'
    'Then the output matches "^one\\ntwo$"': "passed",
    'Then the output matches "^there"': "failed",
    'When I answer "write 42"|Then the file "saved.txt" has "42"': "passed",
    'When I answer "write 42"|Then the file "saved.txt" lacks "42"': "failed",
    'Then the file "saved.txt" lacks "42"': "failed",
    'When I answer "write 42"|And I start the program again|And I answer "read saved.txt"|'
    'Then the output has "42"': "passed",
    'When I answer "third 1"|Then the output has the number 0.33 within 0.01': "passed",
    'When I answer "third 1"|Then the output has the number 0.33 within 0.5%': "failed",
    'When I answer "clear"|Then the screen shows "clean"|'
    'And the screen does not show "hello"': "passed",
    'When I answer "bad"|Then the screen does not show "hello"': "failed",
    'When I answer "clear"|Then the screen shows "hello"': "failed",
    "When the input ends|Then it has ended with status 3|And it refuses": "passed",
    "When the input ends|Then it has ended with status 0": "failed",
    'When I press "e"|Then it is waiting for input': "passed",
    'When I answer "end"|Then it is waiting for input': "failed",
    "Then it has ended": "failed",
    'When I answer "end", "end"|Then it has ended': "failed",
    'When I answer "bad"|Then it refuses': "passed",
    'When I answer "hush"|Then it refuses': "failed",
    'When I answer "end"|Then it refuses': "failed",
    'When I answer "again"|Then it refuses': "failed",
    'When I answer "bad", "bad"|Then it refuses': "passed",
    'When I answer "hush", "bad"|'
    'Then it says something that it does not say for "third 3"': "passed",
    'When I answer "third 1"|Then it says something that it does not say for "third 2"': "failed",
    'When I answer "hush"|Then it says something that it does not say for "bad"': "failed",
    'When I answer "third x"|Then it refuses': "failed",
    'When I answer "third x"|Then the output has "x"': "failed",
    "Then my fixtures are fresh": "passed",
    "Then my fixtures are fresh|And it has not crashed": "passed",
    "Then it said goodbye": "failed",
}  # fmt: skip
NEEDS = """\
Feature: Needs
  @needs:steps/number-1
  Scenario: After a failure
    Then it is waiting
  @needs:needs
  Scenario: After that
    Then it is waiting
"""


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    scenarios = [f"Scenario: Number {n}|{steps}|" for n, steps in enumerate(SCENARIOS)]
    files = {
        "features/2.feature": f"Feature: Steps|{''.join(scenarios)}".replace("|", "\n"),
        "features/10.feature": NEEDS,
        "data/deep/given.txt": "from data",
        "steps.py": STEPS,
    }
    home = tmp_path_factory.mktemp("own")
    write_files(home / "notes", MANIFEST | files)
    return write_files(home, {"class/a.py": PROGRAM, "class/b.py": PROGRAM})


@pytest.mark.slow
def test_every_ready_made_step_can_pass_and_can_fail(home):
    maze_judge("--assignment=notes", "--class=class", "--out=out", "--jobs=1", cwd=home)
    for entry in results(home / "out").values():
        outcomes = [scenario["outcome"] for scenario in entry["scenarios"]]
        assert dict(zip(SCENARIOS, outcomes, strict=False)) == SCENARIOS
        assert outcomes[-2:] == ["blocked", "blocked"]


def test_a_script_also_finds_the_data_beside_itself(home, tmp_path):
    by_its_own_path = "import os; os.chdir(os.path.dirname(__file__))\n" + PROGRAM
    write_files(tmp_path, {"work/src/notes.py": by_its_own_path})
    done = maze_judge(
        "--assignment=notes", tmp_path / "work", "--scenario=steps/number-6", cwd=home
    )
    assert (done.returncode, list(tmp_path.rglob("given.txt"))) == (0, [])


@pytest.mark.slow
def test_pytest_gives_the_same_verdicts(home):
    program = f"--program={shlex.quote(sys.executable)} class/a.py"
    command = [sys.executable, "-m", "pytest", "-c", ROOT / "pyproject.toml", "-v", program]
    printed = run(*command, "--assignment=notes", cwd=home).stdout
    words = [word.lower() for word in re.findall(r"::\S+ .*?(PASSED|FAILED|SKIPPED)", printed)]
    assert words == [*SCENARIOS.values(), "skipped", "skipped"]


def test_a_scenario_alone_has_what_it_needs_run_first(home):
    maze_judge(
        "--assignment=notes", "class/a.py", "--scenario=needs/after-that", "--out=one", cwd=home
    )
    assert [s["outcome"] for s in results(home / "one")["a.py"]["scenarios"]] == ["blocked"]


@pytest.mark.parametrize(
    ("output", "text", "holds"),
    [
        ("15", "5", False), ("51", "5", False), ("-5", "5", False), ("0.5", "5", False),
        ("5.5", "5", False), ("is .5", "5", False), ("Sum: 51", "sum: 5", False),
        ("2-5", "-5", False), ("It is 5.", "5", True), ("2+3=5", "5", True), ("1,5,9", "5", True),
        ("1-5", "5", True), ("wait...5", "5", True), ("-->5", "5", True), ("15 or 5", "5", True),
        ("x=-5", "-5", True),
    ],
)  # fmt: skip
def test_a_number_matches_whole(output, text, holds):
    assert matching.holds(output, text) is holds


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("Scenario: a|Then it has endd", "3: there is no step .*\n.*it has ended"),
        ("Scenario: a|Given it is waiting|Then it refuses", "3: this step must follow Then"),
        ("Scenario: a|And it refuses", "3: First step"),
        ("Scenario: a|given I answer|Then it refuses", "2: 'given I answer' is not a step"),
        ('Scenario: a|When I answer "1"', "2: this scenario checks nothing"),
        ("Scenario: a", "2: this scenario has no steps"),
        ("Senario: a|Then it refuses", "1: this feature has no scenario"),
        ("Scenario: a?|Then it refuses|Scenario: A|Then it refuses", "4: this name is repeated"),
        ("Rule: r|Scenario: a|Then it refuses|Rule: r|Scenario: b|Then it refuses", "5: .*repeat"),
        ("@needs:nothing|Scenario: a|Then it refuses", "3: @needs: there is no rule"),
        ("@needs:f/b|Scenario: a|Then it refuses|Scenario: b|Then it refuses", "3: .*comes later"),
        ('Scenario: a|Then the output matches "("', "3: this cannot be read"),
        ('Scenario: a|Given a file "../x" that holds "1"|Then it refuses', "3: .*must be inside"),
        ('Scenario Outline: a|Then the output has "<x>"', "2: <x> at line 3 is not a column"),
    ],
)  # fmt: skip
def test_a_mistake_in_a_feature_is_named_with_its_line(tmp_path, lines, cause):
    write_files(
        tmp_path, MANIFEST | {"features/f.feature": f"Feature: f|{lines}".replace("|", "\n")}
    )
    with pytest.raises(JudgeError, match=f"f.feature:{cause}"):
        load_suite(str(tmp_path), None)


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("assignment.toml", 'name = "a"', ":1: it needs the line format = 1"),
        ("assignment.toml", 'format = 2\nname = "a"', ":1: format 2"),
        ("assignment.toml", 'format = 1\nname = "a"\n[marks]\ng = 2', ":4: there is no entry"),
        ("steps.py", "import os\nimport no_such_module", ":2: ModuleNotFoundError"),
        ("steps.py", "\ndef f(:", ":2: SyntaxError"),
    ],
)
def test_a_mistake_in_another_file_is_named_with_its_line(tmp_path, name, text, cause):
    feature = {"features/f.feature": "Feature: f\nScenario: a\nThen it refuses"}
    with pytest.raises(JudgeError, match=name + cause):
        load_suite(str(write_files(tmp_path, MANIFEST | feature | {name: text})), None)


def test_examples_that_differ_only_in_signs_are_kept_apart(tmp_path):
    outline = (
        'Feature: 加法\nScenario Outline: a\nThen the output has "<x>"\nExamples:\n|x|\n|+|\n|*|'
    )
    write_files(tmp_path, MANIFEST | {"features/f.feature": outline.encode("utf-16")})
    assert [c.id for c in load_suite(str(tmp_path), None).edition.cases()] == [
        "加法/a/1",
        "加法/a/2",
    ]


MIXED = """\
Feature: Our course
  Scenario: The wall is named
    Given I am playing "pillars"
    When I walk up into the wall
    Then I am warned
    And the output has "SOLID stone"
  Scenario: Only the latest step is read
    Given I am playing "pillars"
    When I walk up into the wall
    And I answer "s"
    Then I am at the start
    And the output lacks "stone", "X"
  Scenario: A refusal names the fault
    When I start the game on "no-exit"
    Then the output has "missing"
    And it has ended with status 3
"""


@pytest.mark.slow
def test_an_edition_adds_features_that_mix_both_kinds_of_step(impostor, tmp_path):
    write_files(
        tmp_path, {"ours/e.toml": 'features = ["ours.feature"]', "ours/ours.feature": MIXED}
    )
    for switches in ("prompt", "chinese"):
        named(impostor, tmp_path / "class", switches)
    options = "--class=class", "--out=out", "--edition=ours/e.toml", "--scenario=our-course"
    maze_judge(*options, cwd=tmp_path)
    found = results(tmp_path / "out")
    assert {name: [s["outcome"] for s in found[name]["scenarios"]] for name in found} == {
        "prompt": ["passed"] * 3,
        "chinese": ["failed", "passed", "failed"],
    }
