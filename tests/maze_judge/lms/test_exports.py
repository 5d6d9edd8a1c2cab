"""Each system's download becomes one submission a student, zipped or unpacked."""

from datetime import UTC, datetime

import pytest

from maze_judge.errors import JudgeError
from maze_judge.lms.downloads import Absentee, from_class, from_paths
from tests.maze_judge.building.archives import zipped
from tests.tools import write_files


@pytest.fixture(params=["unpacked", "zipped", "zipped in a folder"])
def download(request, tmp_path):
    def read(files):
        if request.param == "unpacked":
            path = write_files(tmp_path / "download", files)
        else:
            wrapper = "work/" if request.param.endswith("folder") else ""
            path = tmp_path / "download.zip"
            path.write_bytes(zipped({wrapper + name: text for name, text in files.items()}))
        found = from_class(path, (), tmp_path / "scratch")
        for one in found.submissions:  # so that a command which names it can be repeated
            [again] = from_paths([one.path], (), tmp_path / "scratch")
            assert (one.path.is_relative_to(path), texts(again)) == (True, texts(one))
        return found

    return read


def texts(submission):
    return {name: path.read_text() for name, path in submission.files().items()}


def by_name(found):
    return {one.name: one for one in found.submissions}


def test_canvas(download):
    found = download(
        {
            "studenta_101_70001_maze-1.c": "a",
            "studenta_101_70002_maze-2.h": "b",
            "studenta_101_70003_Makefile-1": "c",
            "studenta_LATE_102_70010_maze.tar-1.gz": "d",
            "studentc_103_text.html": "typed",
            "team_1_104_70020_2_maze.py": "e",
            "学生_105_70030_maze-0f8fad5b-d9cb-469f-a165-70867728950e.c": "f",
            "LATE_anon_x1Y2z_70040_maze.c": "g",
            "by-email.c": "h",
        }
    )
    assert found.system == "Canvas"
    assert {one.name: (one.student_ids, one.late, texts(one)) for one in found.submissions} == {
        "studenta_101": (("101",), False, {"maze.c": "a", "maze.h": "b", "Makefile": "c"}),
        "studenta_102": (("102",), True, {"maze.tar.gz": "d"}),
        "team_1_104": (("104",), False, {"2_maze.py": "e"}),
        "学生_105": (("105",), False, {"maze.c": "f"}),
        "anon_x1Y2z": (("x1Y2z",), True, {"maze.c": "g"}),
        "by-email.c": ((), None, {"by-email.c": "h"}),
    }
    assert found.absent == [Absentee("studentc", ("103",), "typed text or a link, no file")]
    assert by_name(found)["studenta_102"].feedback_name == "studenta_LATE_102_70010_feedback.html"


def test_canvas_numbers_are_told_from_the_students_own(download):
    files = {
        "70001_maze.c": "old",
        "70009_maze-1.c": '#include "part-1.h"',
        "70010_part-1.h": "used",
        "70011_level-1.txt": "1",
        "70012_level-2.txt": "2",
    }
    [submission] = download({f"a_101_{name}": text for name, text in files.items()}).submissions
    assert texts(submission) == {
        "maze.c": '#include "part-1.h"',
        "older-70001/maze.c": "old",
        "part-1.h": "used",
        "level-1.txt": "1",
        "level-2.txt": "2",
    }


@pytest.mark.parametrize(
    "names",
    [
        ["a.c", "b.zip", "c_1_2_maze.c"],
        ["a_2025_1_maze.c", "b_2025_2_maze.c"],
        ["a_501_1_maze.c", "b_502_1_maze.c"],
        ["lab_1_501_maze.c", "lab_1_502_maze.c", "lab_1_503_maze.c"],
    ],
)
def test_a_plain_folder_is_not_taken_for_canvas(download, names):
    found = download(dict.fromkeys(names, ""))
    assert (found.system, list(by_name(found))) == ("", names)


@pytest.mark.parametrize("joint", ["_/", "/", "_"], ids=["old", "new", "no folders"])
def test_moodle(download, joint):
    files = {
        "Student A_11_assignsubmission_file|maze.c": "a",
        "Student A_11_assignsubmission_file|my_maze.h": "b",
        "Student A_11_assignsubmission_onlinetext|onlinetext.html": "typed",
        "Student A_12_assignsubmission_file|maze.c": "c",
        "Student C_13_assignsubmission_onlinetext|onlinetext.html": "typed",
        "Default group_assignsubmission_file|maze.c": "d",
    }
    found = download({name.replace("|", joint): text for name, text in files.items()})
    assert {one.name: (one.students, one.student_ids, texts(one)) for one in found.submissions} == {
        "Student A_11": (("Student A",), ("11",), {"maze.c": "a", "my_maze.h": "b"}),
        "Student A_12": (("Student A",), ("12",), {"maze.c": "c"}),
        "Default group": (("Default group",), (), {"maze.c": "d"}),
    }
    assert (found.system, [one.student_ids for one in found.absent]) == ("Moodle", [("13",)])
    returned = by_name(found)["Student A_12"].feedback_name
    assert returned == "Student A_12_assignsubmission_file_feedback.html"


@pytest.mark.parametrize("word", ["attempt", "poging"])
def test_blackboard(download, word):
    def attempt(user, day):
        return f"Maze_game_{user}_{word}_2026-02-{day}-09-30-00"

    first, second, typed = attempt("st_a", 10), attempt("st_a", 11), attempt("st_c", 10)
    found = download(
        {
            f"{first}.txt": "Name: Student A (st_a)\n",
            f"{first}_maze.c": "first",
            f"{second}.txt": "\ufeffName: Student (Al) A (st_a)\r\n\r\nFiles:\r\n"
            f"\tOriginal filename: my maze.c\r\n\tFilename: {second}_my20maze.c\r\n",
            f"{second}_my20maze.c": "second",
            f"{second}_notes.txt": "notes",
            f"{attempt('b', 10)}_maze.c": "no receipt",
            f"{attempt('b', 12)}.txt": "",
            f"{typed}.txt": "Name: Student C (st_c)\n",
        }
    )
    a, b = by_name(found)["st_a"], by_name(found)["b"]
    assert (found.system, len(found.submissions)) == ("Blackboard", 2)
    assert texts(a) == {"my maze.c": "second", "notes.txt": "notes"}
    assert (a.students, a.student_ids) == (("Student (Al) A",), ("st_a",))
    assert (a.submitted_at, a.feedback_name) == (datetime(2026, 2, 11, 9, 30), "st_a.html")
    assert (texts(b), "latest attempt has no file" in b.notes[0]) == (
        {"maze.c": "no receipt"},
        True,
    )
    assert [(one.name, one.student_ids) for one in found.absent] == [("Student C", ("st_c",))]


METADATA = """\
---
submission_1:
  :submitters:
  - :name: Student A
    :sid: '007'
  - :name: No
    :sid:
    :email: b@example.org
  :created_at: &1 2026-02-10 04:30:00.120000000 -05:00
  :results: !ruby/hash:ActiveSupport::HashWithIndifferentAccess
    output: |+
      text

...
submission_2:
  :submitters:
  - :name: Student C
    :sid: 8
  :created_at: *1
submission_3:
  :submitters:
  - :name: Student D
  :created_at: 2026-02-10 09:30:00.000000000 Z
"""


def test_gradescope(download):
    files = {"submission_1/a.c": "", "submission_3/a.c": "", "submission_metadata.yml": METADATA}
    found = download({f"export/{name}": text for name, text in files.items()})
    pair, single = found.submissions
    assert (found.system, pair.name, pair.students) == (
        "Gradescope",
        "submission_1",
        ("Student A", "No"),
    )
    assert (pair.student_ids, single.student_ids) == (("007", "b@example.org"), ())
    assert pair.submitted_at == datetime(2026, 2, 10, 9, 30, 0, 120000, UTC)
    assert single.submitted_at == datetime(2026, 2, 10, 9, 30, tzinfo=UTC)
    assert found.absent == [Absentee("Student C", ("8",))]


@pytest.mark.parametrize("metadata", ["", METADATA])
def test_a_folder_that_gradescopes_metadata_leaves_out_is_marked_with_a_note(download, metadata):
    files = {"submission_9/a.c": "", "submission_metadata.yml": metadata}
    [nameless] = download(files).submissions
    assert nameless.notes == ("submission_metadata.yml does not say whose upload this is.",)


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"submission_metadata.yml": "a: [", "a/maze.c": ""}, "not valid YAML"),
        ({"submission_metadata.yml": "a: b\nc: d: e", "a/maze.c": ""}, "yml:2: .*not valid YAML"),
        ({"submission_metadata.yml": "a: b", "a/maze.c": ""}, "expected :submitters"),
        ({"a_1_text.html": ""}, "no submissions, only typed text"),
    ],
)
def test_a_download_that_cannot_be_used_says_why(download, files, words):
    with pytest.raises(JudgeError, match=words) as refusal:
        download(files)
    assert "scratch" not in str(refusal.value)


def test_a_damaged_download_is_not_a_students_failure(tmp_path):
    write_files(tmp_path, {"all.zip": zipped({"a.c": "", "b.c": ""})[:-9]})
    with pytest.raises(JudgeError, match=r"all\.zip is corrupt"):
        from_class(tmp_path / "all.zip", (), tmp_path / "scratch")


def test_a_name_too_long_for_linux_does_not_stop_the_class(tmp_path):
    write_files(tmp_path, {"all.zip": zipped({f"a_101_70001_{'迷' * 100}.c": "work"})})
    [submission] = from_class(tmp_path / "all.zip", (), tmp_path / "scratch").submissions
    assert [(name[-2:], text) for name, text in texts(submission).items()] == [(".c", "work")]


def test_files_of_one_name_are_named_apart(tmp_path):
    names = ["x/a/maze.c", "y/a/maze.c", "b/maze.c", "b/other.c"]
    write_files(tmp_path, dict.fromkeys(names, ""))
    found = from_paths([tmp_path / name for name in names], ())
    assert [one.name for one in found] == ["x/a/maze.c", "y/a/maze.c", "b/maze.c", "other.c"]
