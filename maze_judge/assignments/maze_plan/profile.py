"""One plan as the engine sees it: assessed once, and then told as notes, tables and JSON."""

import re
from functools import cached_property
from pathlib import Path
from typing import Any

from maze_judge.spec.assignment import Note, Profile, Question, Table
from maze_judge.words import plural

from .assessment import SOUND, UNSOUND, Plan, assess
from .data import MAZE_KINDS, DataFile
from .faults import FAULTS, OUTCOMES
from .problems import lacks_run_bit
from .records import Check
from .situations import WORDS, in_order


class PlanProfile(Profile):
    @cached_property
    def plan(self) -> Plan:
        assert self.candidate.folder
        quitting = [case for case in self.edition.catalogue.cases if "quit" in case.tags]
        has_quit = any(self.edition.tier(case) != "omitted" for case in quitting)
        faults = [fault for fault in FAULTS if has_quit or fault.rule != "quitting"]
        plan = assess(self.candidate.folder, self.candidate.sandbox, faults, self.candidate.answers)
        for test in plan.tests:
            if test.id:
                self.ask(_question(test))
        return plan

    def files_to_read(self) -> list[Path]:
        plan = self.plan
        scripts = [one.path for one in (plan.script, *plan.script.helpers)] if plan.script else []
        found = [*scripts, *plan.other_scripts, *plan.skeleton.files]
        return list(dict.fromkeys([*found, *(file.path for file in plan.data)]))

    def line_notes(self) -> list[Note]:
        plan = self.plan
        notes = [Note(test.file, test.line, _summary(test), "comments") for test in plan.tests]
        script = str(plan.script.path) if plan.script else ""
        notes += [Note(one.file or script, one.line or 1, one.text) for one in plan.problems]
        for file in plan.data:
            unused = ". No test uses it" if file.path in plan.unused_files else ""
            rule = "maze-files" if file.role == "maze" else "input-files"
            notes.append(Note(str(file.path), 1, _described(file) + unused, rule))
        return notes + plan.skeleton.notes

    def notes(self) -> list[str]:
        plan, script = self.plan, self.plan.script
        if script is None:
            return []
        files = list(dict.fromkeys([str(script.path), *(test.file for test in plan.tests)]))
        notes = [
            f"The plan in {_listed(files)} has {plural(len(plan.tests), 'test')}, "
            f"{len(plan.sound)} of them sound and different, "
            f"and catches {len(plan.caught)} of {len(plan.faults)} seeded faults."
            + (f" It calls {plan.interface}." if plan.tests else "")
        ]
        if self.candidate.folder and lacks_run_bit(self.candidate.folder, script):
            notes.append(f"It is not executable, so it was run as: bash {script.path}")
        if plan.unrun_scripts:
            notes.append(
                f"Not counted, as a copy or as no test of the game: {_listed(plan.unrun_scripts)}."
            )
        return notes

    def tables(self) -> list[Table]:
        plan = self.plan
        columns = ["Line", "Arguments", "Keys", "Reaches", "Expects", "Comment", "Standing"]
        tests = Table("Tests", columns, [_test_row(test) for test in plan.tests])
        faults = Table("Seeded faults", ["A program that", "Caught on line", "A test to write"])
        for fault in plan.faults if plan.tests else ():
            lines = [test.line for test in plan.tests if fault.id in test.catches]
            faults.rows.append([fault.program, _listed(lines, 4), "" if lines else fault.test])
        data = Table("Test data", ["File", "What it is", "Used"])
        for file in plan.data:
            used = "no" if file.path in plan.unused_files else "yes"
            data.rows.append([str(file.path), _described(file), used])
        return [table for table in (tests, faults, data, self._skeleton()) if table.rows]

    def _skeleton(self) -> Table:
        skeleton = self.plan.skeleton
        rows = [["files", _listed(skeleton.files)]] if skeleton.files else []
        rows += [[f"struct {name}", ", ".join(fields)] for name, fields in skeleton.structs.items()]
        rows += [["functions", ", ".join(skeleton.functions)]] if skeleton.functions else []
        rows += (
            [["main calls", ", ".join(skeleton.main.calls) or "nothing"]] if skeleton.main else []
        )
        rows += [["compiler", skeleton.compiles]] if skeleton.compiles else []
        return Table("Skeleton", ["Part", "Found"], rows)

    def details(self) -> dict[str, Any]:
        plan, caught = self.plan, self.plan.caught
        tests = [
            {
                "file": test.file,
                "line": test.line,
                "arguments": list(test.setup.launch.arguments) if test.setup else [],
                "keys": list(test.setup.lines[:_MOST_KEYS]) if test.setup else [],
                "situations": in_order(test.situations),
                "standing": test.standing,
                "reason": test.flaw.reason if test.flaw else _suspected(test),
                "suspicion": test.suspicion,
                "commented": bool(test.heading.comment),
            }
            for test in plan.tests
        ]
        return {
            "plan": {
                "script": str(plan.script.path) if plan.script else None,
                "problems": [{"line": one.line, "reason": one.text} for one in plan.problems],
                "tests": tests,
                "faults": [
                    {"id": f.id, "rule": f.rule, "caught": f.id in caught} for f in plan.faults
                ],
                "unused_files": list(map(str, plan.unused_files)),
                "missing_files": plan.missing_files,
            }
        }


_MOST_KEYS = 200


def _listed(items: list[Any], most: int = 8) -> str:
    return ", ".join(map(str, items[:most])) + (", ..." if len(items) > most else "")


def _suspected(test: Check) -> str:
    return f"suspected: {test.suspicion}" if test.suspicion else ""


def _summary(test: Check) -> str:
    reached = ", ".join(WORDS[name] for name in in_order(test.reaches - {"upper", "lower"}))
    if test.flaw:
        reason = re.sub(r"\b1 test\b", "this test", test.flaw.reason)
        return f"{'In doubt' if test.standing == 'undecided' else 'Not sound'}: {reason}"
    return f"Sound. It reaches {reached}" + (f", but {test.suspicion}" if test.suspicion else "")


def _question(test: Check) -> Question:
    """Any test's standing may be changed, but only one in doubt awaits an answer."""
    columns = ("Arguments", "Keys", "It reaches", "It expects")
    shown = [f"{name}: {cell}" for name, cell in zip(columns, _test_row(test)[1:], strict=False)]
    text = f"Is the test on line {test.line} sound? {_summary(test)}"
    is_open = test.standing == "undecided" or test.is_unread
    return Question(
        test.id, text, [SOUND, UNSOUND], UNSOUND if test.flaw else SOUND, OUTCOMES, is_open,
        shown=shown, file=test.file, line=test.line,
    )  # fmt: skip


def _test_row(test: Check) -> list[str]:
    lines = test.setup.lines if test.setup else ()
    keys = " ".join(line.strip()[:20] or "<Enter>" for line in lines[:12]) + (
        " ..." if len(lines) > 12 else ""
    )
    reason = test.flaw.reason if test.flaw else _suspected(test)
    return [
        str(test.line),
        " ".join(test.setup.launch.arguments) if test.setup else "",
        keys,
        ", ".join(WORDS[name] for name in in_order(test.situations - {"upper", "lower"})),
        test.expects,
        "yes" if test.heading.comment else "no",
        f"{test.standing}: {reason}" if reason else test.standing,
    ]


def _described(file: DataFile) -> str:
    if file.role != "maze":
        return "keys" if file.role == "keys" else "expected output"
    if file.defects:
        return "an invalid maze: " + "; ".join(defect.text for defect in file.defects)
    return "; ".join(text for kind, text in MAZE_KINDS.items() if kind in file.kinds)
