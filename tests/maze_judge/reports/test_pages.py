"""The pages in a real browser: links, Back, a phone, and A4."""

import base64
import os
import shutil
from dataclasses import replace

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from maze_judge.marking.results import Review
from tests.tools import needs, run, write_files

from .made_up_results import evidence, files, result, results, scenario

pytestmark = [needs("chromium", "chromedriver"), pytest.mark.slow]
RULES = [f"rule-{number:02}" for number in range(30)]
HOSTILE = "<img src=x onerror=document.title='run'> #1 100%"
LONG = "a sentence that goes on and on " * 8 + "<script>alert(1)</script>"


def entry(name, failing, **more):
    facts = {"evidence": evidence(100, 200), "reason": LONG, "cause": "one-bug"}
    scenarios = [
        scenario(f"{rule}/1", "failed", **facts) if number in failing else scenario(f"{rule}/1")
        for number, rule in enumerate(RULES)
    ]
    return result(scenarios, name, **more)


def flagged():
    made = entry("学生", [3], reviews=[Review("rule-03", "the map is odd", ["rule-03/2"])])
    doubt = scenario("rule-03/2", "blocked", in_doubt=True, evidence=evidence())
    rules = [replace(rule, review=rule.id == "rule-03") for rule in made.rules]
    return replace(made, rules=rules, scenarios=[*made.scenarios, doubt])


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    made = results(
        entry("good", []), entry(HOSTILE, range(20, 30)), flagged(), entry("two-rules", [3, 29])
    )
    return write_files(tmp_path_factory.mktemp("out"), files(made))


@pytest.fixture(scope="module")
def chromium(tmp_path_factory, out):
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    flags = "headless disable-gpu disable-quic no-first-run disable-background-networking"
    flags += " disable-component-update disable-sync" + (" no-sandbox" if os.geteuid() == 0 else "")
    for flag in [*flags.split(), f"user-data-dir={tmp_path_factory.mktemp('profile')}"]:
        options.add_argument(f"--{flag}")
    options.add_experimental_option("prefs", {"download.default_directory": str(out / "saved")})
    with webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver"))) as driver:
        yield driver


@pytest.fixture
def browser(chromium, out):
    resize(chromium, 1900, 800)
    chromium.get((out / "index.html").as_uri())
    chromium.execute_script("sessionStorage.clear(); window.name = ''")
    chromium.refresh()
    return chromium


def resize(browser, width, height):
    size = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
    browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", size)


def texts(browser, selector):
    return [found.text for found in browser.find_elements(By.CSS_SELECTOR, selector)]


def follow(browser, words):
    browser.find_element(By.PARTIAL_LINK_TEXT, words).click()


def is_in_view(browser, element):
    script = """const box = arguments[0].getBoundingClientRect();
    return arguments[0].contains(document.elementFromPoint(box.left + 5, box.top + 5))"""
    return browser.execute_script(script, element)


def printed(browser, tmp_path):
    pdf = browser.execute_cdp_cmd("Page.printToPDF", {"preferCSSPageSize": True})["data"]
    (tmp_path / "page.pdf").write_bytes(base64.b64decode(pdf))
    assert "(A4)" in run("pdfinfo", tmp_path / "page.pdf").stdout
    return run("pdftotext", "-raw", tmp_path / "page.pdf", "-").stdout


def test_the_index_sums_up_the_class(browser):
    assert (browser.title, texts(browser, "img")) == ("Game marks", [])
    assert "1 needs your review" in texts(browser, "#totals")[0]
    assert texts(browser, "#spread b") == ["", "", "", "", "", "", "1", "", "", "3"]
    assert texts(browser, "#missed b")[:2] == ["rule-03", "rule-29"]
    assert texts(browser, ".result")[2] == "1 problem to fix, review"
    assert "✗?0" in texts(browser, "#grid .failed")


@pytest.mark.parametrize("loss", ["", "sessionStorage.clear()"])
def test_the_sort_survives_back_and_the_link_back(browser, loss):
    for order in (["20", "28", "29", "30"], ["30", "29", "28", "20"]):
        browser.find_element(By.XPATH, "//button[.='Mark']").click()
        assert [mark.split()[0] for mark in texts(browser, "#grid .number b")] == order
    browser.execute_script(loss)
    for go_back in (browser.back, lambda: follow(browser, "All submissions")):
        follow(browser, "学生")
        go_back()
        assert [mark.split()[0] for mark in texts(browser, "#grid .number b")] == order
    assert texts(browser, ":target th") == ["学生"]


def test_a_cell_leads_to_its_failure(browser):
    browser.find_elements(By.CSS_SELECTOR, "#grid .failed a")[7].click()
    target = browser.find_element(By.CSS_SELECTOR, ":target")
    assert "Title of rule-27/1" in target.text and is_in_view(browser, target)
    assert "<script>alert(1)</script>" in target.text and texts(browser, "script, img") == []


def test_a_flagged_page_opens_with_why_and_what_to_do(browser):
    follow(browser, "学生")
    panel = browser.find_element(By.TAG_NAME, "aside")
    assert is_in_view(browser, panel)
    assert "the map is odd" in panel.text and "maze-judge --review" in panel.text
    follow(browser, "Title of rule-03/2")
    assert texts(browser, ":target") == ["Name of rule-03"]


def test_the_files_download(browser, out):
    follow(browser, "学生")
    follow(browser, "repeat1.keys")
    saved = out / "saved/repeat1.keys"
    assert (
        WebDriverWait(browser, 60).until(lambda _: saved.exists() and saved.read_text()) == "w\nw\n"
    )


def test_on_a_phone_the_names_stay_in_view_and_sentences_wrap(browser):
    overflow = "return document.documentElement.scrollWidth - document.documentElement.clientWidth"
    resize(browser, 360, 700)
    name, *_, last = browser.find_elements(By.CSS_SELECTOR, "#grid tbody tr:nth-child(2) > *")
    browser.execute_script("arguments[0].scrollIntoView({block: 'center'})", last)
    assert is_in_view(browser, name) and is_in_view(browser, last)
    assert browser.execute_script(overflow) == 0
    follow(browser, "<img")
    assert browser.execute_script(overflow) == 0


@needs("pdftotext", "pdfinfo")
def test_printing_on_a4_cuts_nothing(browser, tmp_path):
    index = printed(browser, tmp_path)
    assert all(rule in index.partition("Submissions")[2] for rule in RULES)
    assert index.count("✗") == 1 + 10 + 1 + 2
    follow(browser, "two-rules")
    page = "".join(printed(browser, tmp_path).split())
    assert all(page.count(f"end{row}") >= 2 for row in range(100))
