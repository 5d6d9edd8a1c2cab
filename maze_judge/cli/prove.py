"""Looks for wrong programs that an assignment would pass."""

import argparse

from maze_judge.authoring.proof import prove
from maze_judge.errors import JudgeError
from maze_judge.reports import terminal
from maze_judge.spec.loading import built_in_names
from maze_judge.words import plural

from .arguments import options_from
from .mark import OnTheTerminal
from .statuses import SOME_FAILED, SUCCESS


def run(arguments: argparse.Namespace) -> int:
    options = options_from(arguments)
    if options.assignment in built_in_names():
        raise JudgeError("--prove needs --assignment with a folder of your own")
    proof = prove(arguments.prove, options, OnTheTerminal())
    if proof.faults:
        terminal.say("\n  ".join(["Mend these first. On the model answer itself:", *proof.faults]))
        return SOME_FAILED
    if not proof.tried:
        terminal.say(
            "The model passes. It has no number, operator or condition to change, so no wrong "
            "version was tried: mark one of your own to test the scenarios."
        )
        return SUCCESS
    caught = proof.tried - len(proof.gaps) - len(proof.unchecked) - len(proof.alike)
    terminal.say(
        f"The model passes. Of {plural(proof.tried, 'wrong version')}, {caught} lose marks."
    )
    if proof.alike:
        heading = "\nThese get full marks, but no input was found for which they differ:"
        terminal.say("\n  ".join([heading, *map(str, proof.alike)]))
    if proof.unchecked:
        heading = "\nThese get full marks, but end or print otherwise. If that matters, add a step:"
        lines = (f"{mutant} (differs for {given})" for mutant, given in proof.unchecked)
        terminal.say("\n  ".join([heading, *lines]))
    if not proof.gaps:
        return SUCCESS
    gaps = (f"{mutant} (wrong for {given})" for mutant, given in proof.gaps)
    terminal.say("\n  ".join(["\nThese get full marks, and are wrong:", *gaps]))
    terminal.say(
        "\n\n".join(["\nTo catch them, paste this at the end of a feature:", *proof.scenarios])
    )
    return SOME_FAILED
