"""The reports agree with each other, and what a submission says stays text."""

import csv
import json
import os
import shutil
from xml.etree import ElementTree

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By

from ..tools import c_source, maze_judge, named, needs, results, write_files

HOSTILE = "=1+1<img src=x onerror=document.title='run'>[red]\x1b[2J.c"
METADATA = """\
silent-left-wall:
  :submitters:
  - :name: Student 一
    :sid: '1'
  :created_at: !ruby/object:ActiveSupport::TimeWithZone
    utc: 2026-01-01 10:00:00.000000000 Z
"""
EDITION = 'name = "ours"\n[marks]\nwalls = 4\n'
RULES = ["--scenario=moving/one-step", "--scenario=walls", "--edition=ours.toml"]


@pytest.fixture(scope="module")
def marking(impostor, tmp_path_factory):
    home = tmp_path_factory.mktemp("marking")
    for switches in ("plain", "silent-left-wall", "silent-wall", "up-is-dead"):
        named(impostor, home / "class", switches)
    noisy = c_source("prompt,silent-wall").replace("Your move: ", "<script>alert(1)</script>]]>\\1")
    files = {
        f"class/{HOSTILE}": noisy,
        "class/submission_metadata.yml": METADATA,
        "ours.toml": EDITION,
        "overrides.csv": "name,rule,marks,reason\nsilent-wall,walls,3,It rings the bell\n",
    }
    write_files(home, files)
    done = maze_judge("--class=class", "--out=out", "--overrides=overrides.csv", *RULES, cwd=home)
    assert done.returncode == 1
    return home / "out", done.stdout


def test_marks_are_in_proportion_and_blocked_scenarios_earn_nothing(marking):
    entries = results(marking[0])
    assert {name: (entry["score"], entry["review"]) for name, entry in entries.items()} == {
        HOSTILE: (3, False),
        "plain": (5, False),
        "silent-left-wall": (4.5, False),
        "silent-wall": (4, False),
        "up-is-dead": (3.75, True),
    }
    assert entries["silent-left-wall"]["students"] == ["Student 一"]


def test_an_override_is_shown_in_every_report(marking):
    out, terminal = marking
    [page] = out.glob("students/silent-wall-*.html")
    files = [page, *(out / n for n in ("results.json", "marks.csv", "junit.xml", "index.html"))]
    assert all("It rings the bell" in text for text in [terminal, *(f.read_text() for f in files)])


def test_a_name_cannot_act_in_a_spreadsheet_in_xml_or_on_the_terminal(marking):
    out, terminal = marking
    with (out / "marks.csv").open(encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
    assert (rows[0]["name"][:5], float(rows[0]["score"])) == ("'=1+1", 3)
    assert ElementTree.parse(out / "junit.xml").getroot()[0].get("failures") == "4"
    assert "[red]\\x1b[2J" in terminal and "\x1b" not in terminal


@needs("chromium", "chromedriver")
def test_the_pages_in_a_browser(marking, tmp_path):
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    flags = "headless disable-gpu disable-quic no-first-run disable-background-networking"
    flags += " disable-component-update disable-sync" + " no-sandbox" * (os.geteuid() == 0)
    for flag in [*flags.split(), f"user-data-dir={tmp_path}"]:
        options.add_argument(f"--{flag}")
    with webdriver.Chrome(
        options, webdriver.ChromeService(shutil.which("chromedriver"))
    ) as browser:

        def texts(selector):
            return [found.text for found in browser.find_elements(By.CSS_SELECTOR, selector)]

        browser.get((marking[0] / "index.html").as_uri())
        assert texts("#missed b") == ["walls", "moving"]
        assert (browser.title, texts("img")) == ("Maze marks", [])
        for order in (["3", "3.75", "4", "4.5", "5"], ["5", "4.5", "4", "3.75", "3"]):
            browser.find_element(By.XPATH, "//button[.='Score']").click()
            assert [score.split()[0] for score in texts("#grid tbody b")] == order
        browser.find_element(By.PARTIAL_LINK_TEXT, "=1+1").click()
        assert "<script>alert(1)</script>" in texts("pre")[0]
        assert texts("script") == []
        walk = browser.find_element(By.CSS_SELECTOR, "svg .walk")
        assert walk.get_dom_attribute("points").split() == ["4.5,4.5", "4.5,3.5", "4.5,3.5"]
        assert browser.find_element(By.CSS_SELECTOR, "svg .bump").is_displayed()


def test_gradescope_gets_a_test_for_each_rule(marking, tmp_path):
    file = tmp_path / "results.json"
    maze_judge("class/silent-left-wall", "--gradescope", file, *RULES, cwd=marking[0].parent)
    report = json.loads(file.read_text())
    tests = [(t["number"], t["score"], t["max_score"], t["status"]) for t in report["tests"]]
    assert (report["score"], tests) == (4.5, [("1", 1, 1, "passed"), ("2", 3.5, 4, "failed")])
    assert "Repeat:" in report["tests"][1]["output"]
