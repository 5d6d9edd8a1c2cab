"""The command line."""

import random
from argparse import Namespace
from pathlib import Path

from .. import UsageError, answers, command, scoreboard
from ..command import LEVELS
from ..console import Console
from .encodings import read_encoding
from .play import ANY, Visit, categories, read_name
from .screen import TITLE
from .words import built_in, read_words

_GAME = "hangman"


def main() -> int:
    parser = command.Parser(_GAME, "Find the hidden word before the gallows is complete.")
    choices = categories(built_in())
    parser.add_read(
        "--level", answers.one_of(LEVELS), "|".join(LEVELS), "12, 8 (default) or 4 lives"
    )
    parser.add_read("--category", answers.one_of(choices), "C", ", ".join(choices))
    parser.add_argument("--words", type=Path, metavar="FILE", help="your own list, a word a line")
    parser.add_read("--encoding", read_encoding, "NAME", "that list's, if not UTF-8: cp1251, gbk")
    return scoreboard.run_scored(parser, _run)


def _run(options: Namespace, console: Console) -> None:
    if options.words and options.category:
        raise UsageError(
            "--category chooses among the built-in words, so it cannot go with --words"
        )
    if options.encoding and not options.words:
        raise UsageError("--encoding is that of your own list, so it needs --words")
    words, note = built_in(), ""
    if options.words:
        words, note = read_words(options.words, options.encoding, console.notify)
    if not (name := options.name):
        console.show([TITLE])
        name = console.ask("Your name:", read_name, "yellow")
    if note:
        console.notify(note)
    board, dice = scoreboard.Scoreboard(_GAME, console), random.Random(options.seed)
    Visit(
        console, board, dice, words, name, options.level or "medium", options.category or ANY
    ).run()
