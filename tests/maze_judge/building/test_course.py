"""Course files, pinned luck, hidden data, and right uploads that are awkwardly packed."""

import json
import zipfile

import pytest

from tests.tools import maze_judge, needs, results, write_files

pytestmark = pytest.mark.slow
ADDING = """\
Feature: Adding
  Rule: It adds
    Scenario: Small numbers
      When I answer "2", "3"
      Then the output has "5"
"""
SUM = "print(int(input()) + int(input()))\n"


def marked(folder, files, *options, feature=ADDING, settings=""):
    course = {
        "a/assignment.toml": f'format = 1\nname = "a"\n{settings}',
        "a/features/a.feature": feature,
    }
    write_files(folder, course | files)
    done = maze_judge("--assignment=./a", "--class=class", "--out=out", *options, cwd=folder)
    assert done.returncode in (0, 1), done.stderr
    return results(folder / "out")


def failing(entries):
    return {
        name: e["problem"] or e["error"] or e["causes"]
        for name, e in entries.items()
        if not e["passed"]
    }


@needs("cc")
def test_the_courses_files_are_there_and_win(tmp_path):
    c = """#include <stdio.h>
    #include "course.h"
    int main(void) { int a = get(); printf("%d", a + get() + OFFSET); }"""
    files = {
        "a/data/course.h": "int get(void);\n",
        "a/data/course.c": '#include <stdio.h>\nint get() { int n; scanf("%d", &n); return n; }',
        "a/data/helper.py": "def get(): return int(input())\n",
        "class/c/sums.c": c,
        "class/c/course.h": "this copy is broken",
        "class/python/sums.py": "import helper\nprint(helper.get() + helper.get())\n",
    }
    assert failing(marked(tmp_path, files, settings='compiler_flags = ["-DOFFSET=0"]')) == {}


def test_the_teachers_main_calls_the_students_functions(tmp_path):
    files = {
        "a/data/main.py": "from sums import add\nprint(add(int(input()), int(input())))\n",
        "class/right/sums.py": "def add(a, b): return a + b\n",
        "class/wrong/sums.py": "def add(a, b): return a * b\n",
    }
    assert list(failing(marked(tmp_path, files))) == ["wrong"]


@needs("c++", "javac")
def test_awkwardly_packed_right_answers(tmp_path):
    java = """// café
    public class Sums { public static void main(String[] w) {
        var in = new java.util.Scanner(System.in);
        System.out.println(in.nextInt() + in.nextInt()); } }"""
    cpp = """#include <iostream>
    #include <concepts>
    auto add(std::integral auto a, std::integral auto b) { return a + b; }
    int main() { int a, b; std::cin >> a >> b; std::cout << add(a, b); }"""
    files = {
        "class/data/sums.py": f"print(open('title.txt').read())\n{SUM}",
        "class/data/title.txt": "Sums",
        "class/package/calc/main.py": "from calc.core import run\nrun()\n",
        "class/package/calc/core.py": f"def run(): {SUM}",
        "class/renamed/sums-2.py.txt": SUM,
        "class/windows/Sums.java": java.encode("cp1252"),
        "class/modern/sums.cpp": cpp,
    }
    assert failing(marked(tmp_path, files)) == {}


@needs("cc", "c++", "javac")
def test_luck_follows_the_seed(tmp_path):
    files = {
        "class/a.py": "import random, secrets\nrandom.seed()\n"
        "print(random.random(), secrets.randbits(30))",
        "class/b.c": "#include <stdio.h>\n#include <stdlib.h>\n#include <time.h>\n"
        'int main(void) { srand(time(0)); printf("%d", rand()); }',
        "class/c.cpp": "#include <iostream>\n#include <random>\n"
        "int main() { std::cout << std::random_device()(); }",
        "class/D.java": "class D { public static void main(String[] w) {"
        "System.out.println(new java.util.Random().nextInt() + Math.random()); } }",
    }
    feature = ADDING.replace('I answer "2", "3"', "I start the program").replace('"5"', '"never"')

    def printed(folder, seed):
        entries = marked(tmp_path / folder, files, f"--seed={seed}", feature=feature)
        return {name: one["scenarios"][0]["evidence"]["dialogue"] for name, one in entries.items()}

    first, other = printed("first", 1), printed("other", 2)
    assert printed("again", 1) == first
    assert [name for name in first if first[name] == other[name]] == []


def test_hidden_checks_stay_hidden_until_they_are_published(tmp_path):
    feature = (
        ADDING
        + """    Scenario: Secret numbers
      When I start the program with the arguments "big input.txt"
      And I answer "4321", "1"
      Then the output has "4322"
"""
    )
    files = {
        "a/data/hidden/big input.txt": "classified",
        "class/s.py": "import os\nprint(os.listdir(), input(), input(), 5)",
    }
    settings = 'hidden = ["it-adds/secret-numbers"]'
    for options in ([], ["--publish"]):
        marked(tmp_path, files, *options, feature=feature, settings=settings)
        with zipfile.ZipFile(tmp_path / "out/feedback.zip") as archive:
            page = archive.read(archive.namelist()[0]).decode()
        assert [word in page for word in ("4321", "big input")] == [bool(options)] * 2
    maze_judge("--assignment=./a", "class/s.py", "--gradescope=r.json", cwd=tmp_path)
    report = json.loads((tmp_path / "r.json").read_text())
    at_once = [test for test in report["tests"] if test["visibility"] == "visible"]
    assert at_once and "classified" not in json.dumps([report["output"], at_once])
    maze_judge("--assignment=./a", "--make-kit=kit.zip", cwd=tmp_path)
    with zipfile.ZipFile(tmp_path / "kit.zip") as kit:
        assert not [name for name in kit.namelist() if "big input" in name]


def test_gradescope_applies_the_deadline(tmp_path):
    late = '[late]\ndeadline = 2027-03-04T17:00:00Z\npenalty = "15%"'
    files = {
        "a/assignment.toml": f'format = 1\nname = "a"\ntotal = 100\n{late}',
        "a/features/a.feature": ADDING,
        "submission/sums.py": SUM,
        "submission_metadata.json": '{"created_at": "2027-03-04T10:00:00.000000-08:00"}',
    }
    write_files(tmp_path, files)
    maze_judge("--assignment=./a", "submission", "--gradescope=r.json", cwd=tmp_path)
    assert json.loads((tmp_path / "r.json").read_text())["score"] == 85
