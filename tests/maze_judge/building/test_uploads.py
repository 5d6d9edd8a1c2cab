"""maze-judge takes uploads as students make them."""

import shutil

import pytest

from tests.impostors import FOLDER
from tests.tools import c_source, maze_judge, named, needs, results, write_files

from .archives import seven_zipped, tarred, zipped, zipped_without_the_utf8_flag

pytestmark = needs("cc", "make")
QUICK = "--scenario=valid-mazes/mazes-of-each-shape/square"  # it needs no other
GOOD = c_source()
PYTHON = (FOLDER / "maze.py").read_text()
GENERATOR = '#include <stdio.h>\nint main(void) { return puts("#####") < 0; }\n'
NEEDS_MATHS = "#include <math.h>\ndouble wave(double x) { int unused; return cos(x); }\n"
IN_TWO_FILES = {
    "main.c": "int game(int, char **);\nint main(int n, char **w) { return game(n, w); }\n",
    "game.c": GOOD.replace("int main(", "int game("),
}


def snapshot(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.fixture(scope="module")
def marked(tmp_path_factory, impostor):
    folder, out = tmp_path_factory.mktemp("class"), tmp_path_factory.mktemp("out")
    write_files(
        folder,
        {
            "single.c": GOOD,
            "single.py": PYTHON,
            "wrapped.zip": zipped({"a b/cw/MAZE.C": GOOD, "__MACOSX/a b/cw/._MAZE.C": "junk"}),
            "zip-in-folder/upload.zip": zipped({"src\\maze.c": GOOD}),
            "binary.zip": zipped({"plain": impostor.read_bytes()}),
            "stale/maze.c": GENERATOR,
            "stale/Makefile": "plain: maze.c\n\tcc -o plain maze.c\n",
            "werror/maze.c": GOOD + NEEDS_MATHS,
            "werror/makefile": "maze: maze.c\n\tgcc -Wall -Werror -o maze maze.c\n",
            "two-mains/a.c": GENERATOR,
            "two-mains/b.c": GOOD,
            "two-mains/draft.c": "this was never finished",
            "old-makefile/maze.c": GOOD,
            "old-makefile/old/maze.c": c_source("silent-wall"),
            "old-makefile/old/Makefile": "maze: maze.c\n",
            **{
                f"cluttered/{folder}{name}": text
                for folder in ("", "backup/")
                for name, text in IN_TWO_FILES.items()
            },
            "cluttered/notes.c": "this is a draft",
            "same-names/main.c": IN_TWO_FILES["main.c"],
            "same-names/game/util.c": IN_TWO_FILES["game.c"],
            "same-names/ui/util.c": NEEDS_MATHS,
            "falls-back/maze.c": "int main(void) { oops }",
            "falls-back/maze_old.c": GOOD,
            "with-tests/game.py": PYTHON,
            "with-tests/test_game.py": "raise SystemExit",
            "broken/maze.c": "int main(void) { return missing_name; }",
            "broken/generate.c": GENERATOR,
            "broken.py": "def main(:",
            "essay.pdf": "%PDF",
            "corrupt.zip": zipped({"maze.c": GOOD})[:-40],
            "escapes.zip": zipped({"../../maze.c": GOOD}),
            "bomb.zip": zipped({"maze.c": GOOD, "padding": bytes(101 * 2**20)}),
            "link/readme.txt": "see maze.c",
            ".DS_Store": "",
        },
    )
    named(impostor, folder / "stale", "plain")
    (folder / "link" / "maze.c").symlink_to(folder / "single.c")
    before = snapshot(folder)
    assert maze_judge("--class", folder, "--out", out, QUICK).returncode == 1
    assert snapshot(folder) == before
    return results(out)


@pytest.mark.slow
def test_awkward_but_correct_uploads_pass(marked):
    assert {name for name, entry in marked.items() if entry["passed"]} == {
        "single.c", "single.py", "wrapped.zip", "zip-in-folder", "binary.zip", "werror",
        "two-mains", "with-tests", "old-makefile", "cluttered", "same-names", "falls-back",
    }  # fmt: skip


@pytest.mark.slow
def test_the_makefile_is_used_without_werror_and_with_the_maths_library(marked):
    assert marked["werror"]["program"] == "maze, built by makefile"


def test_a_stale_binary_is_rebuilt(marked):
    stale = marked["stale"]
    assert (stale["program"], stale["passed"]) == ("plain, built by Makefile", False)


def test_of_two_mains_the_one_that_plays_is_named(marked):
    assert marked["two-mains"]["notes"] == ["Of several programs, b.c was judged, and not a.c."]
    assert marked["cluttered"]["program"] == "main.c"
    assert marked["old-makefile"]["program"] == "maze.c"


def test_falling_back_on_another_version_is_flagged_for_review(marked):
    assert (marked["falls-back"]["review"], marked["two-mains"]["review"]) == (True, False)


@pytest.mark.slow
def test_an_export_is_found_inside_its_wrapper_folder(tmp_path):
    files = {"a/maze.c": GOOD, "b/maze.c": GOOD, "submission_metadata.yml": ""}
    write_files(tmp_path / "export", files)
    assert (
        "2 of 2 have full marks"
        in maze_judge("--class", tmp_path, f"--out={tmp_path}/.out", QUICK).stdout
    )
    assert "--class" in maze_judge(tmp_path / "export").stderr


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("broken", "missing_name"),
        ("broken.py", "SyntaxError"),
        ("essay.pdf", "only essay.pdf"),
        ("link", "holds no C"),
        ("corrupt.zip", "corrupt"),
        ("escapes.zip", "escapes its folder"),
        ("bomb.zip", "100 MB"),
    ],
)
def test_an_unusable_upload_fails_alone_and_says_why(marked, name, words):
    assert (marked[name]["score"], words in marked[name]["problem"]) == (0, True)


@pytest.mark.slow
@needs("javac")
def test_each_mended_upload_passes_with_a_note(tmp_path):
    java = (FOLDER / "Maze.java").read_text().replace("public class", "final public class", 1)
    in_header = {"main.c": '#include "größe.h"\n', "größe.h": GOOD}
    uploads = {
        "a.tar.gz": tarred({"maze.c": GOOD}, "gz"),
        "a.tar": tarred({"maze.py": PYTHON}),
        "a.7z": seven_zipped({"maze.c": GOOD}),
        "stray-py/work.zip": zipped({"maze.c": GOOD}),
        "stray-py/main.py": "print('a maze')",
        "stray-sh/work.zip": zipped({"maze.py": PYTHON}),
        "stray-sh/run.sh": "echo unzip it first",
        "root.zip": zipped({"/": "", "maze.c": GOOD}),
        "maze.c.txt": GOOD,
        "wide.c": GOOD.encode("utf-16"),
        "wide.py": PYTHON.encode("utf-16"),
        "case/main.c": '#include "Maze.h"\n',
        "case/maze.h": GOOD,
        "backslash/main.c": '#include "inc\\maze.h"\n',
        "backslash/inc/maze.h": GOOD,
        "no-flag.zip": zipped_without_the_utf8_flag(in_header, "utf-8"),
        "video.zip": zipped({"maze.c": GOOD, "demo.mp4": bytes(101 * 2**20)}),
        "renamed.java": java,
    }
    folder = write_files(tmp_path / "class", uploads)
    assert "final public class" in java
    maze_judge("--class", folder, "--out", tmp_path / "out", QUICK)
    marked = results(tmp_path / "out")
    assert {name for name, entry in marked.items() if entry["passed"] and entry["notes"]} == {
        name.partition("/")[0] for name in uploads
    }
    assert not [name for name, entry in marked.items() if entry["review"]]


@pytest.mark.slow
def test_a_curses_program_is_linked_with_curses(tmp_path):
    game = GOOD + "void close_screen(void); void *used = close_screen;"
    extra = "#include <ncurses.h>\nvoid close_screen(void) { endwin(); }\n"
    write_files(tmp_path, {"work/maze.c": game, "work/screen.c": extra})
    assert maze_judge("work", QUICK, cwd=tmp_path).returncode == 0


@pytest.mark.slow
def test_a_source_file_brings_the_header_beside_it(tmp_path):
    write_files(tmp_path, {"main.c": '#include "game.h"\n', "game.h": GOOD})
    assert maze_judge("main.c", QUICK, cwd=tmp_path).returncode == 0


@pytest.mark.slow
@pytest.mark.parametrize("compiler", [None, "#!/bin/sh\necho out of order; exit 1\n"])
def test_a_missing_or_broken_compiler_is_an_error_and_is_tried_again(tmp_path, compiler):
    write_files(tmp_path, {"maze.c": GOOD, "tools/none": ""})
    if compiler:
        write_files(tmp_path, {"tools/cc": compiler})
        (tmp_path / "tools/cc").chmod(0o755)
    command, out = ["maze.c", "--out=out", QUICK], tmp_path / "out"
    assert maze_judge(*command, cwd=tmp_path, env={"PATH": str(tmp_path / "tools")}).returncode == 2
    entry = results(out)["maze.c"]
    assert (entry["score"], entry["scenarios"][0]["outcome"]) == (None, "error")
    assert maze_judge(*command, cwd=tmp_path).returncode == 0


@pytest.mark.slow
def test_sanitizer_findings_have_a_file_and_a_line(tmp_path):
    flaws = """#include <stdlib.h>
        __attribute__((constructor)) static void flaws(void) {
            volatile char *small = malloc(4); small[small != 0 ? 4 : 0] = 1;
            volatile int large = 2147483647; large += 1;
        }"""
    write_files(tmp_path, {"work/maze.c": GOOD, "work/flaws.c": flaws})
    done = maze_judge("work", "--sanitize", QUICK, cwd=tmp_path)
    assert "flaws.c:3: AddressSanitizer: heap-buffer-overflow" in done.stdout
    assert "flaws.c:4: undefined behaviour: signed integer overflow" in done.stdout


@pytest.mark.slow
@needs("javac", "c++", "node")
def test_every_language_builds_and_runs(tmp_path):
    folder = write_files(tmp_path / "class", {"c/maze.c": GOOD, "cpp/maze.cpp": GOOD})
    write_files(folder, {"c/Makefile": "maze: maze.c\n"})
    for name in ("maze.py", "maze.js", "maze.sh"):
        shutil.copy(FOLDER / name, folder)
    shutil.copy(FOLDER / "Maze.java", folder / "renamed_by_the_site.java")
    done = maze_judge("--class", folder, "--out", tmp_path / "out", "--scenario=walls")
    assert "6 of 6 have full marks" in done.stdout, done.stdout
