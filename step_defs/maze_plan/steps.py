"""The steps of features/maze-plan. They read one assessment, and run nothing themselves."""

from collections.abc import Callable, Iterable

from pytest_bdd import given, parsers, then

from maze_judge.assignments.maze_plan import marks
from maze_judge.assignments.maze_plan.assessment import Plan
from maze_judge.assignments.maze_plan.causes import CAUSES
from maze_judge.assignments.maze_plan.data import MAZE_KINDS
from maze_judge.assignments.maze_plan.faults import ERRORS, MISTAKES, OUTCOMES
from maze_judge.assignments.maze_plan.profile import PlanProfile
from maze_judge.assignments.maze_plan.records import Check
from maze_judge.assignments.maze_plan.situations import WORDS
from maze_judge.spec.assignment import Context
from maze_judge.spec.failures import Failure, NotApplicable

_ROWS = {"errors": ERRORS, "programming mistakes": MISTAKES, "success and failure": OUTCOMES}
_ROW = f"(?P<row>{'|'.join(_ROWS)})"
_FORMULAS: dict[str, Callable[[Plan], list[marks.Part]]] = {
    "the tests that have a comment": marks.comments,
    "the kinds of maze": marks.maze_files,
    "the files of keys and where they lead": marks.input_files,
    "the structs and their fields": marks.structs,
    "the functions and their comments": marks.functions,
    "the outline of main": marks.main,
}
_FLAWS = {
    "uses an invalid maze as a valid one": "invalid-maze",
    "leaves out the arguments that it needs": "wrong-arguments",
    "sends a backslash and an n between its keys": "typed-out-newline",
    "expects a valid maze to be refused": "valid-maze",
    "expects the message of another situation": "wrong-situation",
    "stops at an error in the script": "script-error",
    "looks for several lines with one grep": "newline-in-pattern",
    "expects a map that its keys do not give": "wrong-map",
    "fails whatever the program does": "cannot-pass",
    "passes whatever the program does": "cannot-fail",
    "runs the program without checking it": "no-check",
}


def _plan(context: Context) -> Plan:
    assert isinstance(context.profile, PlanProfile)
    return context.profile.plan


def _refuse(cause: str, findings: Iterable[str]) -> None:
    """Fails with one finding a line, if there are any."""
    if found := list(findings):
        raise Failure("\n".join(found), cause=CAUSES[cause])


def _lines(tests: list[Check]) -> str:
    lines = list(dict.fromkeys(str(test.line) for test in tests))
    return f"line{'s' if len(lines) > 1 else ''} {', '.join(lines)}"


def _root_causes(plan: Plan, kind: str) -> list[str]:
    """The one that spoils most tests comes first."""
    by_reason: dict[str, list[Check]] = {}
    for test in plan.tests:
        if test.flaw and test.flaw.kind == kind:
            by_reason.setdefault(test.flaw.reason, []).append(test)
    ordered = sorted(by_reason.items(), key=lambda pair: -len(pair[1]))
    return [f"{reason} ({_lines(tests)})" for reason, tests in ordered]


def _suggest(context: Context, parts: list[marks.Part]) -> None:
    context.suggest(sum(part.share for part in parts), [str(part) for part in parts])


@given("the script starts the program")
def script_starts_program(context: Context) -> None:
    if not _plan(context).tests:
        raise NotApplicable("no test was seen to run")


@then("there is a test script")
def has_script(context: Context) -> None:
    if _plan(context).script is None:
        _refuse("no-script", ["none of the files is a bash or Python script that tests a program"])


@then("the script runs to its end without an error of its own")
def runs_cleanly(context: Context) -> None:
    plan = _plan(context)
    name = plan.script.path if plan.script else ""
    _refuse("broken-script", (f"{problem.file or name}, {problem}" for problem in plan.problems))


@then("at least ten different tests are sound")
def enough_tests(context: Context) -> None:
    plan = _plan(context)
    if len(plan.sound) < marks.ENOUGH_TESTS:
        unsound = sum(bool(test.flaw) for test in plan.tests)
        repeats = len(plan.tests) - unsound - len(plan.sound)
        counts = {"sound": len(plan.sound), "not sound": unsound, "repeated": repeats}
        said = ", ".join(f"{count} {what}" for what, count in counts.items() if count)
        why = f" ({plan.problems[0]})" if plan.problems and not plan.tests else ""
        _refuse("too-few-tests", [f"tests that ran: {said or 'none'}{why}"])


@then(parsers.re(f"no test (?P<flaw>{'|'.join(_FLAWS)})"))
def none_flawed(context: Context, flaw: str) -> None:
    _refuse(_FLAWS[flaw], _root_causes(_plan(context), _FLAWS[flaw]))


@then("each test seems to do what its words say")
def none_suspected(context: Context) -> None:
    tests = _plan(context).tests
    _refuse("suspicion", (f"line {t.line}: {t.suspicion}" for t in tests if t.suspicion))


@then(parsers.re(f"the mark follows the situations reached and the bugs caught among {_ROW}"))
def mark_script_row(context: Context, row: str) -> None:
    plan = _plan(context)
    _suggest(context, marks.script_row(plan, _ROWS[row]))
    if why := _needs_reading(plan):
        context.refer(f"read by hand: {why}")


def _needs_reading(plan: Plan) -> str:
    if plan.script is None:
        return "no test script was found"
    if not plan.tests:
        return plan.problems[0].text if plan.is_cut_short else "the script never starts the program"
    if not plan.caught:
        return "the script catches no seeded fault"
    if plan.is_cut_short:
        return f"only part of the script runs ({plan.problems[0]})"
    if plan.unrun_scripts:
        return f"there may be more tests in {plan.unrun_scripts[0]}, which was not run"
    if plan.interface.asks_for or plan.interface.menu:
        return "the script does not start a game as the brief does"
    return ""


@then(parsers.re(f"the mark follows (?P<what>{'|'.join(_FORMULAS)})"))
def mark_row(context: Context, what: str) -> None:
    _suggest(context, _FORMULAS[what](_plan(context)))


@then(parsers.re(r"the teacher is asked (?P<question>.+)"))
def ask_teacher(context: Context, question: str) -> None:
    context.refer(f"only a person can say {question}")


@then("the files are read by hand if the script never starts the program")
def ask_if_unrun(context: Context) -> None:
    if not any(test.setup for test in _plan(context).tests):
        context.refer(
            "read by hand: the script never starts the program, so no file counts as used"
        )


@then(parsers.re(f"a sound test reaches each situation among {_ROW}"))
def reaches_all(context: Context, row: str) -> None:
    lacking = [
        WORDS[name] for name in marks.unreached(_plan(context), _ROWS[row]) if name != "quit"
    ]
    _refuse("unreached", [f"add a test of: {'; '.join(lacking)}"] if lacking else [])


@then("a sound test presses Q")
def reaches_quit(context: Context) -> None:
    lacking = "quit" in marks.unreached(_plan(context), OUTCOMES)
    _refuse("unreached", ["add a test of: quitting"] if lacking else [])


@then(parsers.re(f"the tests catch each seeded fault among {_ROW}"))
def catches_all(context: Context, row: str) -> None:
    plan, missed = _plan(context), dict[str, list[str]]()
    for fault in plan.faults:
        if fault.row == _ROWS[row] and fault.id not in plan.caught:
            missed.setdefault(fault.test, []).append(fault.program)
    tests = (
        f"{test}. It catches a program that {' or '.join(bugs)}." for test, bugs in missed.items()
    )
    _refuse("missed-faults", tests)


@then("each test has a comment above it")
def all_commented(context: Context) -> None:
    bare = [test for test in _plan(context).tests if not test.heading.comment]
    _refuse("uncommented", [f"there is none for {_lines(bare)}"] if bare else [])


@then("no file is missing by mistake")
def none_missing(context: Context) -> None:
    plan = _plan(context)
    explained = _root_causes(plan, "missing-file")
    others = [n for n in plan.missing_files if not any(e.startswith(n) for e in explained)]
    _refuse(
        "missing-file", explained + [f"{n} is named, but there is no such file" for n in others]
    )


@then("each data file is used")
def all_used(context: Context) -> None:
    unused = ", ".join(map(str, _plan(context).unused_files))
    _refuse("unused-files", [unused] if unused else [])


@then("no invalid maze has two defects")
def one_defect_each(context: Context) -> None:
    files = [file for file in _plan(context).data if len(file.defects) > 1]
    found = (f"{f.path}: {', and '.join(defect.text for defect in f.defects)}" for f in files)
    _refuse("two-defects", found)


@then("there is a maze of each kind")
def every_kind(context: Context) -> None:
    lacking = [
        MAZE_KINDS[k] for k, credit in marks.maze_credit(_plan(context)).items() if not credit
    ]
    _refuse("lacking-data", [f"add {'; '.join(lacking)}"] if lacking else [])


@then("a file of keys leads to each thing that can happen in a game")
def every_route(context: Context) -> None:
    lacking = [WORDS[n] for n, credit in marks.key_credit(_plan(context)).items() if credit < 1]
    _refuse("lacking-data", [f"use a file of keys for: {'; '.join(lacking)}"] if lacking else [])


@then(parsers.re("the skeleton has (?P<part>a struct|a function besides main|a main function)"))
def skeleton_has(context: Context, part: str) -> None:
    skeleton = _plan(context).skeleton
    found = {"a struct": skeleton.structs, "a main function": skeleton.main}
    if not found.get(part, skeleton.functions):
        where = ", ".join(map(str, skeleton.files)) or "a C, C++ or Python file, as there is none"
        _refuse("thin-skeleton", [f"add {part} to {where}"])
