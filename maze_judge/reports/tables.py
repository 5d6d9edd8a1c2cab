"""marks.csv for a spreadsheet, and junit.xml for a CI server."""

import csv
import io
from xml.etree import ElementTree

from ..marking.json_forms import Json
from . import text


def _cell(words: str) -> str:
    """A spreadsheet runs a cell that begins like a formula."""
    words = text.one_line(words)
    return f"'{words}" if words.lstrip().startswith(("=", "+", "-", "@")) else words


def marks_csv(results: Json) -> bytes:
    buffer = io.StringIO()
    # All text is quoted, so that no locale's separator can split a name into a formula.
    writer = csv.writer(buffer, quoting=csv.QUOTE_NONNUMERIC)
    columns = ["name", "students", "score", "max_score", "result", "review", "overrides", "notes"]
    csv.writer(buffer).writerow(columns + [rule["id"] for rule in results["rules"]])
    for entry in results["submissions"]:
        rules = entry["rules"]
        writer.writerow(
            [
                _cell(entry["name"]),
                _cell(", ".join(entry["students"])),
                entry["score"],
                entry["max_score"],
                "error" if entry["error"] else "passed" if entry["passed"] else "failed",
                " ".join(rule["id"] for rule in rules if rule["review"])
                or "program" * entry["review"],
                _cell("; ".join(f"{r['id']}: {text.decision(r)}" for r in rules if r["override"])),
                _cell("; ".join(map(text.in_brief, text.remarks(entry)))),
                *(rule["score"] for rule in rules),
            ]
        )
    # Excel reads UTF-8 only after a byte-order mark, which plain ASCII is better without.
    content = buffer.getvalue()
    return content.encode("utf-8" if content.isascii() else "utf-8-sig")


def junit(results: Json) -> bytes:
    root = ElementTree.Element("testsuites", name="maze-judge")
    root.extend(map(_suite, results["submissions"]))
    for count in ("tests", "failures", "errors", "skipped"):
        root.set(count, str(sum(int(suite.attrib[count]) for suite in root)))
    return bytes(ElementTree.tostring(root, "utf-8", xml_declaration=True))


def _suite(entry: Json) -> ElementTree.Element:
    name = text.one_line(entry["name"])
    suite = ElementTree.Element("testsuite", name=name, time=str(entry["seconds"]))
    facts = {"score": text.total(entry), "students": text.one_line(", ".join(entry["students"]))}
    facts |= {f"override:{r['id']}": text.decision(r) for r in entry["rules"] if r["override"]}
    properties = ElementTree.SubElement(suite, "properties")
    for fact, value in facts.items():
        ElementTree.SubElement(properties, "property", name=fact, value=value)
    for scenario in entry["scenarios"]:
        case = ElementTree.SubElement(suite, "testcase", classname=name, name=scenario["id"])
        outcome, is_advice = scenario["outcome"], scenario["tier"] == "advised"
        if outcome != "passed":
            # A blocked scenario earns nothing, so a CI server must not show it as harmless.
            tag = "error" if outcome == "error" else "skipped" if is_advice else "failure"
            message = "advice: " * is_advice + text.inert(scenario["reason"].partition("\n")[0])
            element = ElementTree.SubElement(case, tag, type=outcome, message=message)
            element.text = text.account(scenario)
    ElementTree.SubElement(suite, "system-out").text = "\n".join(text.remarks(entry))
    suite.set("tests", str(len(entry["scenarios"])))
    for count, tag in (("failures", "failure"), ("errors", "error"), ("skipped", "skipped")):
        suite.set(count, str(len(suite.findall(f"testcase/{tag}"))))
    return suite
