"""The docs that describe the code must match it."""

import importlib
import re
import sqlite3

import pytest

from maze_judge.spec import compat
from maze_judge.spec.feature_files import read_scenarios
from maze_judge.spec.loading import load_suite
from maze_judge.spec.step_list import phrase_of
from mazekit.flaws import FLAWS
from parlour.store import SCHEMA
from parlour.tictactoe.gamefile import from_xml, to_xml
from step_defs import FEATURES, ROOT
from step_defs.ready_made import steps

from .tools import maze_judge, write_files

HOUSE = FEATURES / "tictactoe" / "house"
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def page(name):
    return (ROOT / "docs" / f"{name}.md").read_text()


def block(name, opening):
    return re.search(rf"```{opening}\n(.*?)```", page(name), re.DOTALL)[1]


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    links = re.findall(r"\]\(([^)#]+)", path.read_text())
    assert [link for link in links if not (path.parent / link).exists()] == []


def test_the_skeleton_is_the_real_code():
    code = "".join(path.read_text() for path in (ROOT / "maze").glob("*.py"))
    lines = re.findall(r"^((?:class|def) .*:) \.\.\.", page("skeleton"), re.MULTILINE)
    assert lines
    assert [line for line in lines if line not in code] == []


def test_the_entity_diagram_is_the_schema():
    db = sqlite3.connect(":memory:")
    db.executescript(";".join(SCHEMA))
    tables = re.findall(r"(\w+) \{\n(.*?)\}", block("tictactoe", "mermaid\nerDiagram"), re.DOTALL)
    assert len(tables) == 2
    for name, body in tables:
        drawn = [tuple(line.split()[:2]) for line in body.strip().splitlines()]
        assert drawn == db.execute(f"SELECT type, name FROM pragma_table_info('{name}')").fetchall()


def test_the_class_diagram_names_real_members():
    names = {}
    for module in ("archive", "record", "rules", "solver", "threats"):
        names |= vars(importlib.import_module(f"parlour.tictactoe.{module}"))
    diagram = block("tictactoe", "mermaid\nclassDiagram")
    assert set(re.findall(r"\b[A-Z]\w+", diagram)) <= set(names)
    assert all(hasattr(names[owner], m) for owner, m in re.findall(r"(\w+) : (\w+)", diagram))


def test_the_ten_named_scenarios_exist():
    named = set(re.findall(r"^\| \*(.*)\* \|", page("tictactoe"), re.MULTILINE))
    real = {s.name for path in HOUSE.iterdir() for s in read_scenarios(path)}
    assert len(named & real) == 10


def test_the_example_files_load(tmp_path):
    example = block("tictactoe", "xml").encode()
    assert to_xml(from_xml(example)[0]) == example
    (tmp_path / "example.toml").write_text(block("judge/editions", "toml"))
    assert load_suite("maze", "example.toml", tmp_path).edition.statuses["maze"] == 4


def test_every_flaw_is_listed():
    assert [flaw for flaw in FLAWS if f"`{flaw}`" not in page("mazekit")] == []


def test_the_page_on_assignments_teaches_every_ready_made_step():
    phrases = [phrase_of(definition) for definition in compat.step_definitions(steps)]
    assert [
        phrase for phrase in phrases if phrase.partition(' "')[0] not in page("judge/assignments")
    ] == []


def test_the_examples_for_teachers_load(tmp_path):
    adding, ours = re.findall(r"```gherkin\n(.*?)```", page("judge/assignments"), re.DOTALL)
    edition = 'features = ["adding.feature", "ours.feature"]\n' + block("judge/teaching", "toml")
    write_files(tmp_path, {"adding.feature": adding, "ours.feature": ours, "e.toml": edition})
    rules = load_suite("maze", "e.toml", tmp_path).edition.catalogue.rule_names
    assert list(rules)[-2:] == ["it-adds-two-numbers", "our-course"]


def test_every_option_of_the_judge_is_documented():
    options = set(re.findall(r"--[a-z-]+", maze_judge("--help").stdout)) - {"--help"}
    assert [option for option in options if option not in page("judge/command")] == []
