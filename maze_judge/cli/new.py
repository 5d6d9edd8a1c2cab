"""Writes a new assignment, from an example or from a model answer."""

import argparse

from maze_judge.authoring.new_assignment import write_from_model
from maze_judge.reports import terminal
from maze_judge.spec.teacher_folder import write_example
from maze_judge.words import plural

from .statuses import SUCCESS


def run(arguments: argparse.Namespace) -> int:
    folder, given = arguments.new_assignment, vars(arguments)
    if model := given.get("model"):
        count = write_from_model(
            folder, model, given.get("inputs"), "exact" in given, given.get("sandbox")
        )
        terminal.say(
            f"Wrote {plural(count, 'scenario')} in {folder / 'features'}. Read them, and then see "
            f"what they miss:\n  maze-judge --assignment={folder} --prove {model}"
        )
    else:
        write_example(folder, given.get("example", "adding"))
        trial = f"maze-judge --assignment={folder} {folder / 'solution.py'}"
        terminal.say(f"Wrote {folder}. Edit its assignment.toml and features, and try:\n  {trial}")
    return SUCCESS
