"""Prints the steps that an assignment's features may use."""

import argparse
from dataclasses import replace

from maze_judge.reports import terminal
from maze_judge.spec.loading import load_assignment, ready_made_steps
from maze_judge.spec.step_list import step_list

from .arguments import options_from
from .statuses import SUCCESS


def run(arguments: argparse.Namespace) -> int:
    assignment = load_assignment(options_from(arguments).assignment)
    if "assignment" not in arguments:
        assignment = replace(assignment, steps=())
    terminal.say(step_list(assignment, ready_made_steps()))
    return SUCCESS
