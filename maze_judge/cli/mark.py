"""Checks one piece of work, or marks a class."""

import argparse

from maze_judge import api
from maze_judge.marking_run import Listener
from maze_judge.reports import terminal

from .arguments import options_from
from .statuses import CANNOT_JUDGE, SOME_FAILED, SUCCESS


class OnTheTerminal(Listener):
    tell = staticmethod(terminal.complain)
    progress = staticmethod(terminal.progress)


def run(arguments: argparse.Namespace) -> int:
    options = options_from(arguments)
    results = api.run(options, OnTheTerminal())
    as_table = bool(options.folder) or len(results.submissions) != 1
    terminal.show(results, as_table, "verbose" in arguments, options.out)
    if any(entry.error for entry in results.submissions):
        return CANNOT_JUDGE
    return SUCCESS if all(entry.passed for entry in results.submissions) else SOME_FAILED
