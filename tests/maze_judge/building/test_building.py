"""Which source is chosen, what a build says, and what Python may import."""

from dataclasses import replace

import pytest

from maze_judge.assignments.maze.assignment import ASSIGNMENT
from maze_judge.building import sanitizers
from maze_judge.building.build_area import BuildArea
from maze_judge.building.builder import Builder
from maze_judge.errors import JudgeError, UnusableError
from maze_judge.lms.downloads import from_paths
from maze_judge.running.evidence import Evidence
from maze_judge.running.run import Run, replay
from maze_judge.running.sandbox import Sandbox
from maze_judge.spec.edition_files import load_edition
from termdriver.terminal import Limits
from tests.tools import needs, write_files

EDITION = load_edition(ASSIGNMENT)
GAME = "maze = input()\n"
NOTHING = "int main(void) { return 0; }\n"
BOTH_WAYS = [False, True]


@pytest.fixture
def builder(tmp_path):
    areas = []

    def make(files, packages=(), sandboxed=False):
        [submission] = from_paths([write_files(tmp_path / "upload", files)], ())
        (tmp_path / "area").mkdir()
        sandbox = Sandbox([submission.source]) if sandboxed else None
        areas.append(BuildArea(tmp_path / "area", False, sandbox))
        return Builder(submission, areas[0], ASSIGNMENT, replace(EDITION, packages=packages))

    yield make
    for area in areas:
        area.close()


def problem(builder):
    with pytest.raises(UnusableError) as refusal:
        assert not list(builder.programs())
        builder.explain_no_game()
    return str(refusal.value)


def printed(builder):
    with Run(next(builder.programs())[1], [], {}, Limits()) as run:
        return "\n".join(run.lines)


@pytest.mark.parametrize(
    ("files", "order"),
    [
        (
            {"main.py": "input()", "week1/sums.py": "", "project/skeleton.py": "maze = None"},
            ["project/skeleton.py", "main.py", "week1/sums.py"],
        ),
        (
            {"a_generator.py": GAME * 9, "game.py": GAME, "old/maze.py": GAME},
            ["game.py", "old/maze.py", "a_generator.py"],
        ),
        (
            {"cw1/main.py": GAME, "cw2/main.py": "import rules", "cw2/rules.py": GAME * 3},
            ["cw2/main.py", "cw1/main.py"],
        ),
        ({"test.py": GAME, "latest.py": "maze = 0"}, ["latest.py", "test.py"]),
        ({"tester.py": "import maze\nmaze.play()", "maze.py": GAME}, ["maze.py", "tester.py"]),
        (
            {
                "maze.py": GAME,
                "test.py": "import subprocess\nsubprocess.run(['python', 'maze.py'])",
                "mazeTests.py": "import os\nos.system('./maze')\ninput('Press Enter')",
                "checks.py": "import unittest, maze\nunittest.main()",
                "TestScript.sh": "while read name; do ./maze $name; done < list",
                "marks.sh": "echo w | ./maze a\n./maze b < keys\n",
            },
            ["maze.py"],
        ),
    ],
    ids=[
        "exercises",
        "tools and drafts",
        "helpers count",
        "a game called test",
        "a driver",
        "tests",
    ],
)
def test_programs_come_likeliest_first_and_tests_never(builder, files, order):
    assert [origin for origin, _ in builder(files).programs()] == order


def test_few_unrelated_exercises_are_tried_and_the_longest_first(builder):
    exercises = {f"week{number}.py": "#" * number for number in range(9)}
    made = builder({"maze.py": GAME, **exercises})
    assert [origin for origin, _ in made.programs()] == [
        "maze.py", "week8.py", "week7.py", "week6.py", "week5.py",
    ]  # fmt: skip
    assert "The 5 least likely of its programs were not tried." in made.notes("maze.py")


def test_an_earlier_version_is_a_fallback_and_another_program_is_not(builder):
    made = builder(dict.fromkeys(["maze.py", "game.py", "cw1/maze.py", "maze_old.py"], GAME))
    origins = [origin for origin, _ in made.programs()]
    assert sorted(filter(made.is_fallback, origins)) == ["cw1/maze.py", "maze_old.py"]


def test_an_upload_of_tests_alone_is_told_so(builder):
    assert "only tests of one: test.sh" in problem(builder({"test.sh": "./maze a 5 5\n"}))


@needs("cc", "make")
def test_the_makefile_beside_the_likeliest_source_is_the_one_run(builder):
    files = {"a/sums.c": NOTHING, "a/Makefile": "sums:\n", "b/c/maze.c": NOTHING}
    origin, _ = next(builder(files | {"b/c/Makefile": "maze:\n"}).programs())
    assert origin == "maze, built by b/c/Makefile"


@needs("cc", "make")
def test_a_program_that_only_its_makefile_can_build_has_built(builder):
    makefile = "maze:\n\tcc -DSTATUS=1 -o maze maze.c\n"
    made = builder({"maze.c": "int main(void) { return STATUS; }", "Makefile": makefile})
    [(origin, _)] = made.programs()
    made.explain_no_game()
    assert (made.notes(origin), made.is_fallback(origin)) == ([], False)


@needs("cc", "make")
@pytest.mark.parametrize("makefile", [{}, {"cw/Makefile": "maze: maze.c\n\tgcc -o maze maze.c\n"}])
def test_warnings_come_from_the_one_compile(builder, monkeypatch, makefile):
    commands, run = [], BuildArea.run
    monkeypatch.setattr(BuildArea, "run", lambda *words: commands.append(words) or run(*words))
    files = {"cw/maze.c": "int main(void) {\n  int spare;\n}\n", "a/maze.c": "", **makefile}
    made = builder(files)
    origin, _ = next(made.programs())
    [warning] = made.warnings(origin)
    assert (warning.file, warning.line, len(commands)) == ("cw/maze.c", 2, 1)
    assert "unused variable" in warning.message


@needs("cc", "make")
def test_a_build_note_quotes_the_error_and_says_what_it_cost(builder):
    made = builder(
        {
            "maze.c": "int main(void) { int spare; }\n",
            "copy.c": NOTHING,
            "Makefile": "maze: maze.c copy.c\n\tgcc -std=c99 -o maze maze.c copy.c\n",
        }
    )
    heading, error = made.notes(next(made.programs())[0])[-1].splitlines()
    assert "Makefile gave an error. That cost no marks, because maze.c was built" in heading
    assert ("multiple definition of" in error, "/" in error, ".o" in error) == (True, False, False)


@needs("cc")
@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("int main(void) {\n  int spare;\n  return 4 /absent/ 2;\n}", "return 4 /absent/ 2;"),
        (
            "int absent(void);\nint main(void) { return absent(); }",
            "undefined reference to `absent'",
        ),
        ("#include <stdio.h>\nint puts;\n" + NOTHING, "maze.c:2:5: error:"),
        ("#include <conio.h>\n" + NOTHING, "conio.h exists only on Windows"),
    ],
    ids=["compiler", "linker", "system header", "Windows"],
)
def test_a_failed_build_shows_the_error_and_no_path_of_ours(builder, code, words):
    text = problem(builder({"maze.c": code}))
    assert words in text
    assert not [noise for noise in ("/usr", "/tmp", "./", "warning", "collect2") if noise in text]


CRASHES = """#include <assert.h>
#include <stdio.h>
#include <string.h>
int main(int count, char **words) {
    char small[4], *volatile nowhere = 0;
    if (words[1][0] == 'p') *nowhere = 1;
    if (words[1][0] == 's') strcpy(small, words[1]);
    assert(words[1][0] != 'a');
    if (words[1][0] == 'f') fgets(small, 4, fopen("absent", "r"));
    return words[1][0] / (count - 2);
}
"""


@needs("cc", "make")
@pytest.mark.parametrize(
    ("compile_by", "sandboxed"),
    [
        ("gcc -s", False),
        pytest.param("", False, marks=pytest.mark.slow),
        pytest.param("/usr/bin/cc", False, marks=pytest.mark.slow),
        pytest.param("gcc", True, marks=pytest.mark.slow),
    ],
)
def test_a_rebuild_names_the_line_of_each_crash(builder, compile_by, sandboxed):
    makefile = {"my work/Makefile": f"maze:\n\t{compile_by} -o maze maze.c\n"} if compile_by else {}
    made = builder({"my work/maze.c": CRASHES, **makefile}, sandboxed=sandboxed)
    origin, ordinary = next(made.programs())
    program = made.with_sanitizers(origin)
    for word, line, meaning in [
        ("pointer", 6, "leads nowhere"),
        ("string", 7, "outside an array"),
        ("assert", 8, "failed assert"),
        ("file", 9, "leads nowhere"),
        ("zero", 10, "by zero"),
    ]:
        program.logs.clear()
        replay(program, Evidence("", arguments=[word]))
        found = sanitizers.findings(program.logs, made.scratch.folder)
        assert [(one.file, one.line) for one in found if meaning in one.message][:1] == [
            ("my work/maze.c", line)
        ]
    assert not sanitizers.are_in(ordinary)


def test_a_missing_import_is_named(builder):
    rules = "try:\n    import optional\nexcept ImportError:\n    pass\nfrom colorama import Fore\n"
    text = problem(builder({"maze.py": "import os, rules\nimport msvcrt\n", "rules.py": rules}))
    assert "rules.py, line 5, imports colorama, which is neither part of Python" in text
    assert "maze.py, line 2, imports msvcrt, which exists only on Windows" in text
    assert "optional" not in text


def test_an_import_that_may_never_happen_is_only_noted(builder):
    made = builder({"maze.py": "import os\nif os.name == 'nt':\n    import colorama\n"})
    [note] = made.notes(next(made.programs())[0])
    assert "line 3, imports colorama" in note


@pytest.mark.parametrize("sandboxed", BOTH_WAYS)
def test_the_allowed_packages_can_be_imported_and_no_others(builder, sandboxed):
    code = "import pexpect, yaml\nprint('ready')\n__import__('pip')\n"
    lines = printed(builder({"maze.py": code}, ("pexpect", "yaml"), sandboxed)).splitlines()
    assert (lines[0], lines[-1]) == ("ready", "ModuleNotFoundError: No module named 'pip'")
    assert lines[2] == '  File "maze.py", line 3, in <module>'


def test_a_package_that_happens_to_be_installed_is_not_allowed(builder):
    assert "The course allows no other packages" in problem(builder({"maze.py": "import pip\n"}))


def test_an_allowed_package_that_is_not_installed_is_the_machines_fault(builder):
    made = builder({"maze.py": "import no_such_package\n"}, ("no-such-package",))
    assert not list(made.programs())
    with pytest.raises(JudgeError, match="-m pip install no-such-package"):
        made.explain_no_game()


@pytest.mark.slow
@needs("javac")
def test_a_renamed_java_file_is_compiled_under_its_class_name(builder):
    code = """class Helper { public class Inner { char brace = '}'; } }
        final public class Maze {
            public static void main(String[] words) { System.out.println("ready"); }
        }"""
    made = builder({"upload (2).java": code})
    assert printed(made).strip() == "ready"
    assert "was compiled as Maze.java" in made.notes("upload (2).java")[0]
