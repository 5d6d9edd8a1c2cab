"""The Python API, as docs/judge/api.md shows it."""

import pytest

import maze_judge
from maze_judge.spec.teacher_folder import write_example
from tests.tools import write_files


def test_check_mark_and_read(tmp_path):
    write_example(sums := tmp_path / "sums")
    right = (sums / "solution.py").read_text()
    uploads = write_files(tmp_path / "class", {"a.py": right, "b.py": "print(input())"})
    assert maze_judge.check(uploads / "a.py", assignment=str(sums)).passed
    marked = maze_judge.mark(uploads, assignment=str(sums), out=tmp_path / "out")
    assert [(one.name, one.passed) for one in marked.submissions] == [
        ("a.py", True),
        ("b.py", False),
    ]
    read = maze_judge.read_results(tmp_path / "out")
    assert [one.mark for one in read.submissions] == [one.mark for one in marked.submissions]


def test_a_mistake_is_a_judge_error(tmp_path):
    with pytest.raises(maze_judge.JudgeError, match="no such file"):
        maze_judge.check(tmp_path / "absent.c")


def test_an_assignment_and_an_edition_may_be_paths(tmp_path):
    write_example(sums := tmp_path / "sums")
    uploads = write_files(tmp_path / "class", {"a.py": (sums / "solution.py").read_text()})
    (edition := tmp_path / "ours.toml").write_text("format = 1\ntotal = 40")
    marked = maze_judge.mark(uploads, assignment=sums, edition=edition, out=tmp_path / "out")
    assert [one.mark for one in marked.submissions] == [40]
