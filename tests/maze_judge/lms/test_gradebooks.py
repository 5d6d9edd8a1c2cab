"""A sheet for import holds the marks that changed, saved as the teacher's was, and no others."""

import csv
import io
import zipfile
from dataclasses import replace
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from maze_judge.errors import JudgeError
from maze_judge.marking.results import Result, Results, RuleHeading, RuleResult
from maze_judge.reports.feedback_zip import feedback_zip
from maze_judge.reports.gradebook import read_gradebook
from maze_judge.reports.gradebook_batches import write_batch
from maze_judge.reports.gradebook_sheet import read_sheet
from maze_judge.reports.out_folder import OutFolder

# In each sheet, {a} and {b} are the marks of two students, and {comment} is the first one's.
CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Quiz (41),Maze (42),Current Score
,,,,,,Manual Posting,
    Points Possible,,,,,5.00,20.00,(read only)
"Ä, Student",101,102,st-a,Grüppe 1,4.50,{a},90.00
"Ä, Student",102,900,st-b,"Grüppe ""2"" ",,{b},
"C, Student",103,901,st-c,Grüppe 1,,,
"""
MOODLE = """\
Identifier,"Full name",Status,Group,Grade,"Maximum Grade","Grade can be changed",\
"Online text","Last modified (grade)","Feedback comments"
"Participant 101","Student A",Submitted,Red,{a},20.00,Yes,"two
lines",-,{comment}
"Participant 102","Student O'B",Submitted,Red,{b},20.00,Yes,,-,{other}
"Participant 103","Student C","No submission",Blue,,20.00,Yes,,-,
"""
BLACKBOARD = """\
"Last Name","First Name","Username","Student ID","Maze [Total Pts: 20 Score] |42",\
"Grading Notes","Notes Format","Feedback to Learner","Feedback Format"
"A","Student","101","900","{a}","","","{comment}","SMART_TEXT"
"B","Student","102","901","{b}","","","{other}","HTML"
"C","Student","103","902","","","","",""
"""
GERMAN_MOODLE = """\
ID;Vollständiger Name;Status;Bewertung;Bestwertung;Zuletzt geändert (Bewertung);Feedback
Teilnehmer/in101;Student A;Zur Bewertung abgegeben;{a};20,00;-;{comment}
Teilnehmer/in102;Student O'B;Zur Bewertung abgegeben;{b};20,00;-;{other}
Teilnehmer/in103;Student C;Keine Abgabe;;20,00;-;
"""
BLANK = {"a": "", "b": "", "comment": "", "other": ""}
LOST = "Automatic marking: marks were lost under: Walls. See your feedback page."
FULL = "Automatic marking: every rule earned its marks. See your feedback page."


def result(name, ids, mark, **fields):
    rule = RuleResult("walls", "", 1, 1, mark, 3, False, None)
    made = Result(
        name, "", [name], False, mark, 3, False, "", "", "", [], [], 0, [rule], [], mark, 3
    )
    return replace(made, student_ids=ids, **fields)


PAIR = [result("Student A", ["101"], 2), result("Student OB", ["102"], 3)]


@pytest.fixture
def fill(tmp_path):
    def run(sheet, submissions=PAIR, column=None, groups=None, **options):
        data = sheet if isinstance(sheet, bytes) else sheet.format_map(BLANK).encode()
        (tmp_path / "sheet.csv").write_bytes(data)
        results = Results("", 0, True, [RuleHeading("walls", "Walls", 3)], submissions)
        book = read_gradebook(
            tmp_path / "sheet.csv", column or ("maze" if b"(42)" in data else None), groups
        )
        filled = book.filled(results, **options)
        return SimpleNamespace(**vars(filled), book=book, data=book.to_import(filled.values))

    return run


def marks(filled, column):
    """What the last three students have in that column, once the new sheet is imported."""
    rows = [student.row for student in filled.book.students][-3:]
    return [filled.values.get(row.line, {}).get(row.cells[column], row[column]) for row in rows]


@pytest.mark.parametrize(
    ("encoding", "mark", "ending"),
    [
        ("utf-8", "", "\n"),
        ("utf-8", "\ufeff", "\r\n"),
        ("utf-16-le", "\ufeff", "\r\n"),
        ("utf-16-be", "\ufeff", "\r"),
        ("cp1252", "", "\r\n"),
    ],
)
@pytest.mark.parametrize(
    ("sheet", "point"),
    [(CANVAS, "."), (MOODLE, "."), (BLACKBOARD.replace(",", "\t"), "."), (GERMAN_MOODLE, ",")],
    ids=["Canvas", "Moodle", "Blackboard", "translated"],
)
def test_only_the_filled_rows_are_written(fill, sheet, point, encoding, mark, ending):
    def saved(cells):
        return (mark + sheet.format_map(cells).replace("\n", ending)).encode(encoding)

    filled = fill(saved(BLANK), column="Maze" if sheet is CANVAS else None)
    cells = {"a": f"13{point}33", "b": f"20{point}00", "comment": LOST, "other": FULL}
    whole, written = read_sheet(saved(cells)).rows, read_sheet(filled.data).rows
    kept = [whole[0].texts.index(heading) for heading in written[0].texts]
    assert [row.texts for row in written] == [[row[n] for n in kept] for row in whole[:-1]]
    assert filled.data.startswith(saved(cells)[:8])
    assert filled.data.endswith(ending.encode(encoding))
    assert ("Quiz (41)" in written[0].texts, filled.left) == (False, [])
    assert [one.student_ids for one in filled.absent] == [["103"]]


def test_a_decimal_comma_among_commas_is_quoted(fill):
    sheet = MOODLE.replace("20.00", '"20,00"')
    assert b'"13,33"' in fill(sheet).data


@pytest.mark.parametrize(
    ("submissions", "old", "words"),
    [
        ([result("a", ["101"], 2, review=True)], "7.00", "awaits review"),
        ([result("a", ["101"], None)], "7.00", "could not be marked"),
        ([result("a", ["101"], 2)], "EX", "is excused"),
        ([result("a", ["101"], 2), result("b", ["101"], 3)], "", "several submissions, a and b"),
        ([result("a", ["555"], 2)], "", "a: has no row"),
    ],
)
def test_a_doubtful_mark_is_left_as_it_was_and_listed(fill, submissions, old, words):
    sheet = CANVAS.format(a=old, b="").encode()
    filled = fill(sheet, submissions)
    assert (filled.values, [words in str(one) for one in filled.left]) == ({}, [True])


def test_unreviewed_marks_go_in_when_asked_for_and_a_replaced_mark_is_listed(fill):
    unreviewed = [result("a", ["101"], 0, review=True), result("b", ["102"], None, review=True)]
    filled = fill(CANVAS.format(a="7.00", b="1"), unreviewed, include_unreviewed=True)
    assert marks(filled, 6) == ["0.00", "1", ""]
    assert [one.why for one in filled.replaced] == ["7.00 is now 0.00"]


def test_the_teachers_comment_is_kept_and_ours_is_not_repeated(fill):
    once = fill(MOODLE.format_map(BLANK | {"comment": '"Neat, ""clear"" code."'}))
    assert marks(once, 9)[0] == f'Neat, "clear" code. {LOST}'
    assert fill(once.data).data == once.data


def test_a_locked_mark_is_left(fill):
    filled = fill(MOODLE.replace("Yes,,", "No,,"))
    assert (marks(filled, 4), "locked" in filled.left[0].why) == (["13.33", "", ""], True)


@pytest.mark.parametrize(
    ("submission", "expected"),
    [
        (result("Red", ["103"], 3), ["20.00", "20.00", ""]),
        (result("Red-Student A", ["101"], 3), ["20.00", "", ""]),
        (result("Green", ["103"], 3), ["", "", ""]),
    ],
    ids=["group", "member", "another group"],
)
def test_a_moodle_groups_number_is_not_a_persons(fill, submission, expected):
    assert marks(fill(MOODLE, [submission]), 4) == expected


def test_a_groups_name_is_matched_whole(fill):
    sheet = MOODLE.replace("Red", "Team 12").replace("Blue", "Team 1-2")
    assert marks(fill(sheet, [result("Team 1-2", ["7"], 3)]), 4) == ["", "", "20.00"]


def test_a_canvas_group_is_filled_whole_or_not_at_all(fill, tmp_path):
    team = [result("red_101", ["101"], 3, students=["red"])]
    assert ["--groups" in one.why for one in fill(CANVAS, team).left] == [True]
    (groups := tmp_path / "groups.csv").write_text("canvas_user_id,group_name\n101,Red\n103,Red\n")
    assert marks(fill(CANVAS, team, groups=groups), 6) == ["20.00", "", "20.00"]


def test_a_moodle_scale(fill):
    sheet = MOODLE.replace('"Maximum Grade"', "Scale").replace("20.00", '"Fail\nPass\nMerit"')
    assert marks(fill(sheet), 4) == ["Pass", "Merit", ""]


def test_an_id_that_a_spreadsheet_made_a_number_of(fill):
    assert marks(fill(CANVAS.replace(",101,", ",101.0,")), 6) == ["13.33", "20.00", ""]


def test_a_name_in_windows_1252(fill):
    sheet = MOODLE.replace("Student C", "Zoë Müller").format_map(BLANK).encode("cp1252")
    assert [one.name for one in fill(sheet).absent] == ["Zoë Müller"]


def test_a_column_that_canvas_would_ignore_is_refused(fill):
    with pytest.raises(JudgeError, match="Canvas"):
        fill(CANVAS.replace("Maze (42)", "Maze Final Score (42)"), column="42")


def test_an_appeal_is_imported_alone(fill, tmp_path):
    for marked in (PAIR, [result("Student A", ["101"], 3), PAIR[1]]):
        filled = fill(CANVAS, marked)
        with OutFolder(tmp_path / "out") as out:
            list(write_batch(out, filled.book, filled, is_review=False))
    first, second = (tmp_path / "out" / name for name in ("sheet.earlier-1.csv", "sheet.csv"))
    assert ["st-b" in sheet.read_text() for sheet in (first, second)] == [True, False]
    assert second.read_text().endswith("20.00\n")


def test_blind_marking_has_no_names(fill):
    sheet = "Identifier,Grade,Maximum Grade\n" + "".join(f"Participant {n},,10.00\n" for n in "123")
    assert marks(fill(sheet, [result("Participant", ["2"], 3)]), 1) == ["", "10.00", ""]


def test_ids_from_elsewhere_are_looked_up_in_the_column_that_fits_the_class(fill):
    pair = result("submission_1", ["102", "900", "999"], 3)
    filled = fill(CANVAS, [pair, result("ST-C.tar.gz", [], 0)])
    assert marks(filled, 6) == ["20.00", "20.00", "0.00"]
    assert [one.name for one in filled.left] == ["submission_1 (999)"]


@pytest.mark.parametrize(
    ("sheet", "column", "words"),
    [
        (CANVAS.replace("(42)", "(43)"), None, r'--column .* "Quiz" \(41\), "Maze" \(43\)'),
        (CANVAS, "Mase", 'no column "Mase"'),
        (CANVAS.replace("20.00", "0.00"), "42", "no maximum"),
        (CANVAS + '"D, Student,104\n', "42", "line 7 has a quotation mark"),
        (CANVAS + "D,104\n", "42", "line 7 has 2 cells"),
        (BLACKBOARD.replace("Score]", "Letter]"), None, "shown as Letter"),
        ("name,mark\na,1\n", None, "not a Canvas gradebook"),
        (b"", None, "not a Canvas gradebook"),
        (b"PK\3\4", None, "download the gradebook as CSV"),
    ],
    ids=range(9),
)
def test_a_sheet_that_cannot_be_filled_says_why(fill, sheet, column, words):
    with pytest.raises(JudgeError, match=words):
        fill(sheet, column=column)


@settings(max_examples=60)
@given(st.lists(st.lists(st.text('a ,;"\n', max_size=4), min_size=2, max_size=2)), st.booleans())
def test_cells_are_those_that_the_csv_module_wrote(rows, quote_all):
    buffer = io.StringIO()
    rows = [["a", "b", "c"], *(["a", *row] for row in rows)]
    csv.writer(buffer, quoting=csv.QUOTE_ALL if quote_all else csv.QUOTE_MINIMAL).writerows(rows)
    sheet = read_sheet(buffer.getvalue().encode())
    assert [[cell.text for cell in row.cells] for row in sheet.rows] == rows


def test_feedback_pages_keep_their_names_and_stay_apart():
    names = ["学生_1.html", "a/maze.c.html", "A-maze.c.html"]
    with zipfile.ZipFile(io.BytesIO(feedback_zip((n, n.encode()) for n in names))) as archive:
        assert archive.namelist() == ["学生_1.html", "a-maze.c.html", "A-maze.c-2.html"]
        assert [archive.read(name).decode() for name in archive.namelist()] == names
