"""The reports agree with each other, give away no path, and keep what a submission says as text."""

import csv
import io
import json
import os
import re
import sys
import tempfile
import zipfile
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import pytest

from maze_judge.marking.json_forms import from_data
from maze_judge.marking.results import Absent, AppliedCap, Results, Review
from maze_judge.reports import terminal
from maze_judge.reports.private_paths import hide_paths
from tests.tools import maze_judge, results, write_files

from . import made_up_results as made_up
from .made_up_results import result, scenario

RELEASED = Path(__file__).parents[2] / "released"
HOSTILE = "=1+1<img src=x onerror=document.title='run'>[red]\x1b[2J.py"
FILES = {
    "greeting/assignment.toml": """format = 1
name = "greeting"
total = 100
[caps.rude]
percent = 10
reason = "it never says hello"
any = ["hello"]
""",
    "greeting/features/greeting.feature": """Feature: Greeting
  Rule: Hello
    Scenario: At the start
      Then the output has "hello"
  Rule: Manners
    Scenario: Tone
      Then a teacher must judge the tone
""",
    "greeting/steps.py": """from pytest_bdd import then
@then("a teacher must judge the tone")
def tone(context):
    context.refer("only a person can tell")
""",
    "class/good.py": "print('hello')",
    "class/一号 вход.py": "import json\njson.loads('{')",
    "class/in-place": '#!/bin/sh\necho "Usage: $0, in $PWD"\n',
    f"class/{HOSTILE}": "print('<script>alert(1)</script>]]>\\1')",
    "overrides.csv": "name,rule,marks,reason\ngood.py,manners,0.5,A little curt\n",
}
CLASS = "--assignment=greeting", "--jobs=1", "--class=class"


@pytest.fixture(scope="module")
def marking(tmp_path_factory):
    home = write_files(tmp_path_factory.mktemp("marking"), FILES)
    (home / "class/in-place").chmod(0o755)
    done = maze_judge(*CLASS, "--out=out", "--overrides=overrides.csv", cwd=home)
    assert done.returncode == 1, done.stderr
    return home / "out", done.stdout


def rows(content):
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))


def handed_back(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


@pytest.mark.parametrize(
    ("page", "words"), [("good-py", "A little curt"), ("一号-вход", "it never says hello")]
)
def test_an_override_and_a_cap_are_shown_in_every_report(marking, page, words):
    out, terminal = marking
    [page] = out.glob(f"students/{page}-*.html")
    files = [page, *(out / n for n in ("results.json", "marks.csv", "junit.xml", "index.html"))]
    assert all(words in text for text in [terminal, *(file.read_text() for file in files)])


def test_a_name_cannot_act_in_a_spreadsheet_in_xml_or_on_the_terminal(marking):
    out, terminal = marking
    first = rows((out / "marks.csv").read_bytes())[0]
    assert (first["name"][:5], float(first["score"]), float(first["mark"])) == ("'=1+1", 1, 5)
    suite = ElementTree.parse(out / "junit.xml").getroot()[0]
    assert "<script>alert(1)</script>]]>" in suite.find("testcase/failure").text
    assert "[red]\\x1b[2J" in terminal and "\x1b" not in terminal


def test_no_page_holds_a_path_on_this_machine(marking, tmp_path):
    out, gradescope = marking[0], tmp_path / "gradescope.json"
    upload = out.parent / "class/一号 вход.py"
    maze_judge("--assignment=greeting", upload, f"--gradescope={gradescope}", cwd=out.parent)
    pages = [path.read_text() for path in (gradescope, *out.rglob("*.html"))]
    everything = "".join([*pages, *handed_back((out / "feedback.zip").read_bytes()).values()])
    assert "Usage: ./in-place, in ." in everything and "decoder.py" in pages[0]
    for folder in (out.parent, tempfile.gettempdir(), os.path.dirname(os.__file__)):
        assert f"{folder}/" not in everything
    assert "class/" not in everything


@pytest.mark.parametrize(
    ("printed", "shown"),
    [
        ("Usage: /var/t/maze-judge-a1b2c3d4/tmpa_b2c3d4/tmp12345678/built-1 F", "Usage: ./game F"),
        ('File "/tmp/maze-judge-a1b2c3d4/tmp12345678/src/lib/a.py", 3', 'File "lib/a.py", 3'),
        ("/marking/my class/game: no file", "./game: no file"),
        (f"{sys.base_prefix}/lib/python/re.py", None),
        ("cannot open /tmp/maze.txt or /marking/my classes", None),
    ],
)
def test_our_paths_go_and_a_students_own_stay(printed, shown):
    is_ours = printed.startswith(sys.base_prefix) and sys.base_prefix not in ("/usr", "/usr/local")
    expected = shown or (".../re.py" if is_ours else printed)
    assert hide_paths(printed, "/marking/my class", "./game") == expected


def test_the_page_to_hand_back_lacks_the_teachers_part(marking):
    [page] = marking[0].glob("students/in-place-*.html")
    copy = handed_back((marking[0] / "feedback.zip").read_bytes())["in-place.html"]
    for words in ("only a person can tell", "--review", "../index.html"):
        assert words in page.read_text() and words not in copy
    assert "your teacher will check this" in copy


@pytest.mark.slow
def test_review_csv_reads_back_and_then_nothing_awaits_review(marking, tmp_path):
    waiting = rows((marking[0] / "review.csv").read_bytes())
    assert list(waiting[0])[:4] == ["name", "rule", "marks", "reason"]
    assert [(row["rule"], row["marks"], row["reason"]) for row in waiting] == [
        ("manners", "", "")
    ] * 3
    assert all((marking[0] / row["page"]).is_file() for row in waiting)
    filled = (marking[0] / "review.csv").read_text().replace('"manners","",""', "manners,0,Rude")
    (tmp_path / "filled.csv").write_text(filled + "good.py,manners,1,Fine\n")
    out, overrides = tmp_path / "out", f"--overrides={tmp_path}/filled.csv"
    maze_judge(*CLASS, f"--out={out}", overrides, cwd=marking[0].parent)
    assert sorted(entry["mark"] for entry in results(out).values()) == [0, 0, 0, 100]
    assert rows((out / "review.csv").read_bytes()) == []
    for page in out.glob("students/*.html"):
        assert "For your review" not in page.read_text() and "teacher will" not in page.read_text()


def test_released_results_give_the_released_columns_and_then_the_new():
    stored = from_data(json.loads((RELEASED / "results-1.json").read_text()), Results)
    old, new = (
        rows((RELEASED / "marks-1.csv").read_bytes()),
        rows(made_up.files(stored)["marks.csv"]),
    )
    assert [list(row.items())[:10] for row in new] == [list(row.items()) for row in old]
    assert list(new[0])[10:] == [
        "mark", "max_mark", "cap", "student_ids", "submitted_at", "late", "days_late",
    ]  # fmt: skip


def test_alike_names_stay_apart_in_any_script():
    names = ["a b", "a-b", "A b", "हिन्दी", "字" * 200]
    entries = [result([scenario("a/1")], name, feedback_name="same.html") for name in names]
    files = made_up.files(made_up.results(*entries))
    pages = {name.casefold() for name in files if name.startswith("students/")}
    assert len(pages) == len(handed_back(files["feedback.zip"])) == len(names)
    assert any("हिन्दी" in page for page in pages) and max(len(p.encode()) for p in pages) < 200
    assert [suite.get("name") for suite in ElementTree.fromstring(files["junit.xml"])] == names


def test_every_link_leads_somewhere():
    failure = {"evidence": made_up.evidence(), "cause": "bug"}
    scenarios = [
        scenario("a/1", "failed", **failure),
        scenario("b/1", "failed", **failure),
        scenario("c/1", "failed", cause="bug"),
        scenario("d/1", "blocked", cause="bug"),
        scenario("e/1", "blocked"),
        scenario("f/1", "blocked", in_doubt=True),
        scenario("g/1", "left-out"),
        scenario("h/1", "failed"),
        scenario("i/1"),
    ]
    entry = result(scenarios, reviews=[Review("f", "why", ["f/1"]), Review("i", "why", ["i/1"])])
    rules = [replace(rule, review=rule.id in "fi") for rule in entry.rules]
    files = made_up.files(made_up.results(replace(entry, rules=rules)))
    pages = {name: content.decode() for name, content in files.items() if name.endswith("html")}
    for name, page in pages.items():
        ids = re.findall(r' id="(.*?)"', page)
        assert len(ids) == len(set(ids))
        links = re.findall(r'href="(?!data:)([^"#]*)#?(.*?)"', page)
        assert len(links) > len(scenarios)
        for path, place in links:
            target = os.path.normpath(Path(name).parent / path) if path else name
            assert target in files and (not place or f'id="{place}"' in pages[target])


def test_a_list_of_sentences_is_a_list_and_a_quotation_keeps_its_shape():
    reasons = {"a/1": "Add one.\nAdd two.", "b/1": "it said:\nerror\n  ^"}
    entry = result([scenario(name, "failed", reason=why) for name, why in reasons.items()])
    [page] = handed_back(made_up.files(made_up.results(entry))["feedback.zip"]).values()
    assert "<li>Add one.</li><li>Add two.</li>" in page and ">error\n  ^</pre>" in page


def test_junit_counts_each_outcome():
    outcomes = ["passed", "failed", "blocked", "left-out", "error"]
    scenarios = [scenario(f"a/{word}", word) for word in outcomes]
    entry = result([*scenarios, scenario("b/1", "failed", "advised")])
    made = made_up.results(entry, replace(entry, name="other"))
    root = ElementTree.fromstring(made_up.files(made)["junit.xml"])
    counts = ["tests", "failures", "errors", "skipped"]
    assert [[int(e.get(count)) for count in counts] for e in (root[0], root)] == [
        [6, 2, 1, 2],
        [12, 4, 2, 4],
    ]


def test_lateness_ids_and_the_absent_are_listed(capsys):
    entry = result(
        [scenario("a/1", "failed")], student_ids=["007"], submitted_at="2026-01-03T10:00:00+00:00",
        late=True, days_late=2, cap=AppliedCap("c", 39, "why", "a/1"),
        reviews=[Review("total", "two programs")],
    )  # fmt: skip
    made = made_up.results(entry, absent=[Absent("Student B", ["008"], "no upload")])
    files = made_up.files(made)
    assert list(rows(files["marks.csv"])[0].values())[-4:] == [
        "007",
        entry.submitted_at,
        "yes",
        "2",
    ]
    assert rows(files["review.csv"])[0]["rule"] == "total"
    terminal.show(made, True, False, None)
    for text in (capsys.readouterr().out, files["index.html"].decode()):
        assert "Student B (008): no upload" in text and "2 days late" in text


def test_the_docs_name_every_field_and_column(marking):
    docs = (Path(__file__).parents[3] / "docs/judge/reports.md").read_text()
    whole = json.loads((marking[0] / "results.json").read_text())
    entry = whole["submissions"][0]
    failure = entry["scenarios"][0]
    records = [whole, entry, entry["rules"][0], entry["causes"][0], failure, failure["evidence"]]
    records += [rows((marking[0] / name).read_bytes())[0] for name in ("marks.csv", "review.csv")]
    names = {name for record in records for name in record}
    assert {name for name in names if f"`{name}`" not in docs} == {"hello", "manners"}
