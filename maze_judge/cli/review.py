"""Serves a report, so that the teacher can finish marking it in the browser."""

import argparse
import contextlib
import webbrowser

from maze_judge.reports import terminal
from maze_judge.review.server import serving

from .statuses import SUCCESS


def run(arguments: argparse.Namespace) -> int:
    with serving(arguments.review, getattr(arguments, "port", 0)) as (server, address):
        terminal.say(f"Review at {address}\nEach decision is saved at once. Ctrl-C stops this.")
        if "no_browser" not in arguments:
            webbrowser.open(address)
        with contextlib.suppress(KeyboardInterrupt):
            server.serve_forever()
    return SUCCESS
