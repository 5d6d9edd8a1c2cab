"""The command line: arguments in, exit status out."""

import argparse
import os
import signal
import time
from pathlib import Path

from maze_judge.errors import JudgeError
from maze_judge.marking.settings import Settings
from maze_judge.marking_run import MarkingRun
from maze_judge.packaging import bundles
from maze_judge.reports import terminal
from maze_judge.spec.loading import (
    DEFAULT,
    built_in_names,
    load_assignment,
    load_suite,
    ready_made_steps,
)
from maze_judge.spec.step_list import step_list
from maze_judge.spec.teacher_folder import write_example

ALL_PASSED, SOME_FAILED, CANNOT_JUDGE, INTERRUPTED = 0, 1, 2, 130
_TASKS = ("paths", "folder", "make_autograder", "make_kit", "new_assignment", "list_steps")
_NEEDS = {"gradebook": "out", "column": "gradebook", "include_unreviewed": "gradebook"}


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "maze-judge",
        usage="%(prog)s [options] PATH...\n       %(prog)s [options] --class DOWNLOAD --out DIR",
        description="Check one piece of work, or mark a whole class.",
        epilog="Exit status: 0 all passed, 1 some failed, 2 the judge could not do its job.",
        allow_abbrev=False,
    )
    names, cores = ", ".join(built_in_names()), len(os.sched_getaffinity(0))
    add = parser.add_argument_group("checking").add_argument
    add("paths", nargs="*", type=Path, metavar="PATH", help="a program, source file, folder or zip")
    add(
        "--assignment",
        default=DEFAULT,
        metavar="NAME",
        help=f"{names} or a folder (default: {DEFAULT})",
    )
    add("--edition", metavar="NAME", help="the course's variant: a name, or a TOML file")
    add("--scenario", action="append", default=[], metavar="ID", help="only this scenario or rule")
    add("--seed", type=int, default=0, metavar="N", help="pick another set of generated games")
    add("--verbose", "-v", action="store_true", help="show every rule and every failure")
    add("--sanitize", action="store_true", help="build C and C++ with sanitizers; report findings")
    add("--sandbox", action=argparse.BooleanOptionalAction, help="build and run under bubblewrap")
    add = parser.add_argument_group("marking a class").add_argument
    add("--class", dest="folder", type=Path, metavar="DOWNLOAD", help="a folder or zip of uploads")
    add(
        "--out", type=Path, metavar="DIR", help="write the reports, and keep verdicts and decisions"
    )
    add("--jobs", type=int, default=cores, metavar="N", help="submissions at once (default: cores)")
    add("--overrides", type=Path, metavar="FILE.csv", help="your own name, rule, marks, reason")
    add("--gradebook", type=Path, metavar="FILE", help="fill in a copy of this sheet, in --out")
    add("--column", metavar="NAME", help="the gradebook's column to fill")
    add("--include-unreviewed", action="store_true", help="also fill in marks that await review")
    add("--gradescope", type=Path, metavar="FILE", help="write one result in Gradescope's format")
    add(
        "--time-limit", type=float, metavar="SECONDS", help="stop then, and say what is not reached"
    )
    add = parser.add_argument_group("setting an assignment").add_argument
    add("--make-kit", type=Path, metavar="FILE.zip", help="write a self-check for students")
    add("--make-autograder", type=Path, metavar="FILE.zip", help="write a Gradescope bundle")
    add("--new-assignment", type=Path, metavar="DIR", help="write a small example to edit")
    add("--list-steps", action="store_true", help="print the steps that features may use")
    return parser


def _options() -> argparse.Namespace:
    parser = _parser()
    options = parser.parse_intermixed_args()
    if sum(bool(getattr(options, task)) for task in _TASKS) != 1:
        parser.error(
            "give one of PATH, --class, --make-kit, --make-autograder, --new-assignment "
            "and --list-steps"
        )
    if options.jobs < 1:
        parser.error("--jobs must be 1 or more")
    if options.time_limit is not None and not 0 < options.time_limit < 10**6:
        parser.error("--time-limit must be a number of seconds, more than 0")
    for option, needed in _NEEDS.items():
        if getattr(options, option) and not getattr(options, needed):
            parser.error(f"--{option.replace('_', '-')} needs --{needed}")
    return options


def main() -> int:
    began, options = time.monotonic(), _options()
    for stop in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(stop) != signal.SIG_IGN:  # as it is under nohup
            signal.signal(stop, signal.default_int_handler)
    try:
        return _run(options, began)
    except JudgeError as error:
        terminal.complain(str(error))
    except OSError as error:
        terminal.complain(f"{error.filename or 'cannot write'}: {error.strerror}")
    except KeyboardInterrupt:
        terminal.complain("stopped; the same command goes on from here")
        return INTERRUPTED
    except Exception as error:  # Python's own status, 1, would read as a student's failure
        terminal.complain(f"a fault in the judge itself: {error!r}")
    return CANNOT_JUDGE


def _run(options: argparse.Namespace, began: float) -> int:
    if folder := options.new_assignment:
        write_example(folder)
        trial = f"maze-judge --assignment={folder} {folder / 'solution.py'}"
        terminal.say(f"Wrote {folder}. Edit its assignment.toml and features, and try:\n  {trial}")
        return ALL_PASSED
    if options.list_steps:
        terminal.say(step_list(load_assignment(options.assignment), ready_made_steps()))
        return ALL_PASSED
    settings = Settings(
        load_suite(options.assignment, options.edition), options.assignment, options.edition,
        options.seed, tuple(options.scenario), options.sanitize, options.sandbox is not False,
    )  # fmt: skip
    settings.edition.cases(settings.scenarios)  # an unknown one is refused before any work
    if options.make_autograder:
        bundles.make_autograder(options.make_autograder, settings, options.time_limit)
        terminal.say(f"Wrote {options.make_autograder}. Upload it as the autograder.")
        return ALL_PASSED
    if options.make_kit:
        bundles.make_kit(options.make_kit, settings)
        terminal.say(f"Wrote {options.make_kit}. Students unzip it and run ./check on their work.")
        return ALL_PASSED
    entries = MarkingRun(options, settings, began).run().submissions
    if any(entry.error for entry in entries):
        return CANNOT_JUDGE
    return ALL_PASSED if all(entry.passed for entry in entries) else SOME_FAILED
