"""A teacher finishes marking in a real browser, from the keyboard, and nothing is lost."""

import contextlib
import csv
import re
import shutil
import signal
import subprocess
import sys
import urllib.error
import urllib.request

import pytest
from playwright.sync_api import expect, sync_playwright

from step_defs import BIN, ROOT
from tests.tools import maze_judge, needs, results, write_files

pytestmark = [pytest.mark.slow, needs("chromium")]
GRADES = "Student,ID,Section,Plan (42)\n    Points Possible,,,100\nA,101,x,\nB,102,x,\n"
SCRIPT = """#!/bin/bash
# <script>document.title = "taken"</script>
echo "No arguments"
./maze > out
if grep -q "Usage" out; then echo PASS; else echo FAIL; fi
"""


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@contextlib.contextmanager
def reviewing(folder):
    command = [sys.executable, BIN / "maze-judge", "--review=out", "--no-browser"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield server, re.search(r"http\S+", server.stdout.readline())[0]
        finally:
            server.send_signal(signal.SIGINT)


@pytest.fixture(scope="module")
def marked_plans(tmp_path_factory):
    skeleton = (ROOT / "tests/model-answers/maze-plan/maze.c").read_text()
    files = {"grades.csv": GRADES}
    for name in ("101", "102"):
        files |= {f"class/{name}/test.sh": SCRIPT, f"class/{name}/maze.c": skeleton}
    folder = write_files(tmp_path_factory.mktemp("plans"), files)
    options = "--assignment=maze-plan", "--class=class", "--out=out", "--gradebook=grades.csv"
    maze_judge(*options, cwd=folder)
    return folder


@pytest.fixture
def plans(marked_plans, tmp_path):
    shutil.copytree(marked_plans / "out", tmp_path / "out")
    return tmp_path


def page_of(folder, name):
    [page] = folder.glob(f"out/students/{name}-*.html")
    return page.read_text()


def press(page, key):
    with page.expect_navigation():
        page.keyboard.press(key)


def left(page):
    return int(page.inner_text("#left").split()[0])


def decide(page, marks, reason):
    page.wait_for_selector("#marks:focus")
    page.keyboard.type(marks)
    page.keyboard.press("Tab")
    page.keyboard.type(reason)
    press(page, "Enter")


def test_a_class_of_plans_is_finished_from_the_keyboard(browser, plans):
    page = browser.new_page()
    with reviewing(plans) as (_, address):
        page.goto(address)
        page.click("#start")
        assert "<script>" in page.inner_text("#work")
        assert "taken" not in page.title()
        assert page.inner_text("#brief")
        count = left(page)
        decide(page, "1.5", "")
        assert "Give a reason" in page.inner_text(".problem")
        decide(page, "1.5", "Too few <b>comments</b>")
        assert left(page) == count - 1
        press(page, "Alt+u")
        assert left(page) == count
        decide(page, "1.5", "Too few <b>comments</b>")
        page.click("#f0-3 .number")
        page.keyboard.type("Say what you expect.")
        press(page, "Enter")
        assert "Say what you expect." in page.inner_text("#work")
        for _ in range(left(page)):
            page.wait_for_selector("input:focus")
            press(page, "Enter")
        expect(page.locator("#files")).to_be_visible(timeout=60_000)
    entries = results(plans / "out")
    assert not any(entry["review"] for entry in entries.values())
    assert entries["101"]["mark"] != entries["102"]["mark"]
    sheet = list(csv.reader((plans / "out/grades.csv").read_text().splitlines()))[2:]
    assert {row[1]: float(row[-1]) for row in sheet} == {n: e["mark"] for n, e in entries.items()}
    feedback = page_of(plans, "101")
    assert "Too few &lt;b&gt;comments" in feedback and "Say what you expect." in feedback


def test_a_decision_survives_a_kill_and_a_second_tab(browser, plans):
    first, second = browser.new_page(), browser.new_page()
    with reviewing(plans) as (server, address):
        for page in (first, second):
            page.goto(address)
            page.click("#start")
        count = left(first)
        decide(first, "1", "From the first tab")
        decide(second, "2", "From the second tab")
        assert "changed elsewhere" in second.inner_text(".problem")
        server.kill()
    with reviewing(plans) as (_, address):
        first.goto(address)
        assert left(first) == count - 1
    assert "From the first tab" in page_of(plans, "101")


def test_only_the_printed_address_is_served(plans):
    with reviewing(plans) as (_, address):
        assert urllib.request.urlopen(address).status == 200
        for url, headers in [
            (re.sub(r"[^/]+/$", "guess/", address), {}),
            (address, {"Origin": "http://elsewhere.invalid"}),
            (address, {"Host": "elsewhere.invalid"}),
            (f"{address}report/sources/101/test.sh", {}),
        ]:
            with pytest.raises(urllib.error.HTTPError, match=r"40[034]"):
                urllib.request.urlopen(urllib.request.Request(url, headers=headers))


def test_a_program_that_could_not_be_started_is_decided_whole(browser, tmp_path):
    write_files(tmp_path, {"class/locked.sh": "while :; do echo Password:; read -r word; done"})
    maze_judge(
        "--class=class", "--out=out", "--scenario=valid-mazes", "--scenario=walls", cwd=tmp_path
    )
    page = browser.new_page()
    with reviewing(tmp_path) as (_, address):
        page.goto(address)
        page.click("#start")
        decide(page, "1.5", "It plays, given the password.")
    entry = results(tmp_path / "out")["locked.sh"]
    assert (entry["mark"], entry["review"]) == (1.5, False)


def test_a_wording_is_placed_once_for_the_class(browser, tmp_path):
    model = "print('even' if int(input('Number? ')) % 2 == 0 else 'odd')"
    theirs = model.replace("'even'", "'gerade'").replace("'odd'", "'ungerade'")
    files = {"model.py": model, "inputs": "2\n3\n4\n7", "class/a.py": theirs, "class/b.py": theirs}
    write_files(tmp_path, files)
    maze_judge("--new-assignment=parity", "--from=model.py", "--inputs=inputs", cwd=tmp_path)
    maze_judge("--assignment=parity", "--class=class", "--out=out", cwd=tmp_path)
    assert all(entry["review"] for entry in results(tmp_path / "out").values())
    page = browser.new_page()
    with reviewing(tmp_path) as (_, address):
        page.goto(address)
        page.click("#start")
        assert left(page) == 2
        for _ in range(2):
            meaning = "odd" if "ungerade" in page.inner_text("#decision h2") else "even"
            page.check(f'input[value*="{meaning}"]')
            press(page, "Enter")
    assert [(e["passed"], e["review"]) for e in results(tmp_path / "out").values()] == [
        (True, False)
    ] * 2
