"""The command's options, and which of them each task takes."""

import argparse
from dataclasses import fields
from pathlib import Path

from maze_judge.options import Options
from maze_judge.spec.loading import DEFAULT, built_in_names
from maze_judge.spec.teacher_folder import EXAMPLES

_CHOICES = "assignment edition scenario seed sanitize sandbox"
_MARKING = (
    f"{_CHOICES} verbose out jobs overrides gradebook column groups include_unreviewed publish "
    "replace gradescope time_limit"
)
# The option that asks for a task, the task's file, and the other options that it takes.
_TASKS = {
    "paths": ("mark", _MARKING),
    "folder": ("mark", _MARKING),
    "review": ("review", "port no_browser"),
    "make_kit": ("package", _CHOICES),
    "make_autograder": ("package", f"{_CHOICES} time_limit"),
    "new_assignment": ("new", "example model inputs exact sandbox"),
    "prove": ("prove", "assignment edition seed sandbox jobs"),
    "list_steps": ("steps", "assignment"),
}
_NEEDS = {
    "gradebook": "out", "publish": "out", "replace": "out", "column": "gradebook",
    "groups": "gradebook", "include_unreviewed": "gradebook", "inputs": "model", "exact": "model",
}  # fmt: skip


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "maze-judge",
        usage="%(prog)s [options] PATH...\n       %(prog)s [options] --class DOWNLOAD --out DIR"
        "\n       %(prog)s --review DIR",
        description="Check one piece of work, or mark a whole class.",
        epilog="Exit status: 0 full marks, 1 marks were lost, 2 the judge could not do its job.",
        allow_abbrev=False,
        argument_default=argparse.SUPPRESS,
    )
    names, flag = ", ".join(built_in_names()), "store_true"
    add = parser.add_argument_group("checking").add_argument
    add(
        "paths",
        nargs="*",
        default=[],
        type=Path,
        metavar="PATH",
        help="a program, source file, folder or zip",
    )
    add("--assignment", metavar="NAME", help=f"{names} or a folder (default: {DEFAULT})")
    add("--edition", metavar="NAME", help="the course's variant: a name, or a TOML file")
    add("--scenario", action="append", metavar="ID", help="only this scenario or rule")
    add("--seed", type=int, metavar="N", help="pick other generated games, and other luck")
    add("--verbose", "-v", action=flag, help="show every rule and every failure")
    add("--sanitize", action=flag, help="use the sanitizers in every scenario; report findings")
    add("--sandbox", action=argparse.BooleanOptionalAction, help="confine programs (the default)")
    add = parser.add_argument_group("marking a class").add_argument
    add("--class", dest="folder", type=Path, metavar="DOWNLOAD", help="a folder or zip of uploads")
    add("--out", type=Path, metavar="DIR", help="write the reports, and keep the decisions")
    add("--jobs", type=int, metavar="N", help="submissions at once (default: cores)")
    add("--overrides", type=Path, metavar="FILE.csv", help="your own name, rule, marks, reason")
    add("--gradebook", type=Path, metavar="FILE", help="write the marks for this sheet, in --out")
    add("--column", metavar="NAME", help="the gradebook's column to fill")
    add("--groups", type=Path, metavar="FILE.csv", help="Canvas's list of who is in each group")
    add("--include-unreviewed", action=flag, help="also fill in marks that await review")
    add("--publish", action=flag, help="let students' pages show the hidden checks")
    add(
        "--replace", action=flag, help="replace the marks in --out with fewer, or another edition's"
    )
    add("--gradescope", type=Path, metavar="FILE", help="write one result in Gradescope's format")
    add(
        "--time-limit", type=float, metavar="SECONDS", help="stop then, and say what is not reached"
    )
    add = parser.add_argument_group("reviewing").add_argument
    add("--review", type=Path, metavar="DIR", help="finish marking a report in the browser")
    add("--port", type=int, metavar="N", help="for --review (default: any that is free)")
    add("--no-browser", action=flag, help="only print the address")
    add = parser.add_argument_group("setting an assignment").add_argument
    add("--new-assignment", type=Path, metavar="DIR", help="write an assignment to edit")
    add("--example", choices=sorted(path.name for path in EXAMPLES.glob("*")), help="to start from")
    add("--from", dest="model", type=Path, metavar="MODEL", help="start from your model answer")
    add("--inputs", type=Path, metavar="FILE", help="a run of the model on each line")
    add("--exact", action=flag, help="demand the model's very words")
    add("--prove", type=Path, metavar="MODEL", help="look for wrong programs that would pass")
    add("--list-steps", action=flag, help="print the steps that features may use")
    add("--make-kit", type=Path, metavar="FILE.zip", help="write a self-check for students")
    add("--make-autograder", type=Path, metavar="FILE.zip", help="write a Gradescope bundle")
    return parser


def read_arguments() -> tuple[str, argparse.Namespace]:
    """The task's file, and the options that were given, and no others."""
    parser = _parser()
    arguments = parser.parse_intermixed_args()
    given = {name for name, value in vars(arguments).items() if value != []}
    if len(asked := given & set(_TASKS)) != 1:
        parser.error(f"give one of {', '.join(map(_spelt, _TASKS))}")
    [name] = asked
    task, taken = _TASKS[name]
    for extra in sorted(given - {name, *taken.split()}):
        parser.error(f"{_spelt(extra)} does nothing with {_spelt(name)}; leave it out")
    for option, needed in _NEEDS.items():
        if option in given and needed not in given:
            parser.error(f"{_spelt(option)} needs {_spelt(needed)}")
    if {"example", "model"} <= given:
        parser.error("give either --example or --from")
    if getattr(arguments, "jobs", 1) < 1:
        parser.error("--jobs must be 1 or more")
    if not 0 <= getattr(arguments, "port", 0) < 2**16:
        parser.error("--port must be from 0 to 65535")
    if not 0 < getattr(arguments, "time_limit", 1) < 10**6:
        parser.error("--time-limit must be a number of seconds, more than 0")
    return task, arguments


def options_from(arguments: argparse.Namespace) -> Options:
    names = {one.name for one in fields(Options)}
    return Options(**{name: value for name, value in vars(arguments).items() if name in names})


def _spelt(name: str) -> str:
    special = {"paths": "PATH", "folder": "--class", "model": "--from"}
    return special.get(name, f"--{name.replace('_', '-')}")
