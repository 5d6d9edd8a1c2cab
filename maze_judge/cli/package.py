"""Writes the students' kit, or Gradescope's bundle."""

import argparse

from maze_judge.packaging import bundles
from maze_judge.reports import terminal

from .arguments import options_from
from .statuses import SUCCESS


def run(arguments: argparse.Namespace) -> int:
    options = options_from(arguments)
    if "make_kit" in arguments:
        bundles.make_kit(arguments.make_kit, options.settings())
        terminal.say(
            f"Wrote {arguments.make_kit}. Students unzip it and run ./check on their work."
        )
    else:
        bundles.make_autograder(arguments.make_autograder, options.settings(), options.time_limit)
        terminal.say(f"Wrote {arguments.make_autograder}. Upload it as the autograder.")
    return SUCCESS
