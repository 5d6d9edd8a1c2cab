"""The command line: arguments in, exit status out."""

import argparse
import contextlib
import functools
import os
import random
import sys
from typing import Any, NoReturn

from maze import __version__
from maze.cli import BAD_ARGUMENTS, SUCCESS, guarded
from maze.commands import DIRECTION_KEYS
from maze.grid import SIDES, START, Direction, Maze, shortest_route
from maze.reader import UNREADABLE, RefusedError, load
from maze.text import printable

from . import drawing
from .checking import check
from .flaws import FLAWS, flawed_rows
from .generate import DEFAULT_STYLE, generate
from .trees import STYLES

NO_ROUTE = 4
_STATUSES = "Exit status: 0 done, 1 bad arguments, 2 file error, 3 invalid maze, 4 no route."


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise RefusedError(BAD_ARGUMENTS, f"{self.prog}: {message}\n{self.format_usage().rstrip()}")


def _side(word: str) -> int:
    with contextlib.suppress(ValueError):
        if int(word) in SIDES:
            return int(word)
    raise argparse.ArgumentTypeError(f"must be a whole number from 5 to 100, not {word!r}")


def _share(word: str) -> float:
    with contextlib.suppress(ValueError):
        share = float(word[:-1]) / 100 if word.endswith("%") else float(word)
        if 0 <= share <= 1:
            return share
    raise argparse.ArgumentTypeError(f"must be a share from 0 to 1, such as 0.1, not {word!r}")


def _input(word: str) -> str:
    return "/dev/stdin" if word == "-" else word


def _parser() -> _Parser:
    parser = _Parser(
        "mazekit", description="Make, check, solve, draw and play mazes.", epilog=_STATUSES
    )
    parser.add_argument("--version", action="version", version=f"mazekit {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    parsers = {}
    for name, command in _COMMANDS.items():
        parsers[name] = commands.add_parser(name, help=command.__doc__, description=command.__doc__)
        parsers[name].set_defaults(command=command, parser=parsers[name])

    def add(names: str, *flags: str, **details: Any) -> None:
        for name in names.split():
            parsers[name].add_argument(*flags, **details)

    add("new", "width", type=_side, metavar="WIDTH")
    add("new", "height", type=_side, metavar="HEIGHT")
    add("check", "files", type=_input, nargs="+", metavar="FILE", help="or a folder of files")
    add("solve draw", "file", type=_input, metavar="FILE")
    add("play", "file", nargs="?", metavar="FILE", help="without one, a maze is made to fit")
    add("play", "--size", nargs=2, type=_side, metavar=("WIDTH", "HEIGHT"))
    seed = random.randrange(100_000)
    add("new play", "--seed", type=int, default=seed, metavar="N", help="one seed gives one maze")
    add("new play", "--style", type=str.lower, choices=STYLES, default=DEFAULT_STYLE)
    add("new", "--loops", type=_share, default=0, metavar="SHARE", help="of inner walls to remove")
    add("new", "--flaw", choices=FLAWS, metavar="KIND", help=f"one of {', '.join(FLAWS)}")
    add("check", "--json", action="store_true", help="print JSON, with every fault")
    add("draw", "--route", action="store_true", help="show a shortest route")
    add("new", "-o", "--output", metavar="FILE", help="write to FILE")
    add("draw", "-o", "--output", metavar="FILE.svg", help="write a printable SVG")
    add("new draw", "--force", action="store_true", help="replace the file if it exists")
    add("play", "--fog", action="store_true", help="show only what you have seen")
    return parser


def main() -> int:
    def run() -> int:
        if reconfigure := getattr(sys.stdout, "reconfigure", None):
            reconfigure(errors="backslashreplace")
        options, spare = _parser().parse_known_args()
        if spare:  # the command's own usage is more help than the general one
            options.parser.error(f"unrecognized arguments: {' '.join(spare)}")
        status: int | None = options.command(options)
        return status or SUCCESS

    return guarded(run)


def _new(options: argparse.Namespace) -> None:
    """make a maze"""
    size = options.width, options.height
    make = functools.partial(generate, seed=options.seed, style=options.style, loops=options.loops)
    rows = flawed_rows(options.flaw, size, make, options.seed) if options.flaw else make(size).rows
    _deliver("".join(f"{row}\n" for row in rows), options)


def _check(options: argparse.Namespace) -> int:
    """give each file's size and shortest route, or its faults"""
    return check(options.files, options.json)


def _solve(options: argparse.Namespace) -> None:
    """print a shortest route, a key a line"""
    keys = {direction: key for key, direction in DIRECTION_KEYS.items()}
    print(*(keys[direction] for direction in _route(load(options.file), options.file)), sep="\n")


def _draw(options: argparse.Namespace) -> None:
    """draw a maze on the terminal, or as an SVG"""
    maze = load(options.file)
    if options.output not in (None, "-") and not options.output.lower().endswith(".svg"):
        raise RefusedError(
            BAD_ARGUMENTS, "mazekit draw: -o writes SVG, so its name must end in .svg"
        )
    trail = drawing.places_along(maze, _route(maze, options.file)) if options.route else []
    _deliver((drawing.as_svg if options.output else drawing.as_text)(maze, trail), options)


def _play(options: argparse.Namespace) -> None:
    """play full-screen"""
    from .keyboard import require_terminal  # the other commands work without curses
    from .play import play

    size = options.size and tuple(options.size)
    maze = None if options.file is None else load(options.file, size)
    require_terminal()
    play(maze, size, options.seed, options.style, options.fog)


_COMMANDS = {"new": _new, "check": _check, "solve": _solve, "draw": _draw, "play": _play}


def _route(maze: Maze, path: str) -> list[Direction]:
    if route := shortest_route(maze, maze.find(START)):
        return route
    raise RefusedError(NO_ROUTE, f"{printable(path)}: there is no route from S to E")


def _deliver(text: str, options: argparse.Namespace) -> None:
    if options.output in (None, "-"):
        print(text, end="")
        return
    path, name = os.path.realpath(options.output), printable(options.output)
    # A file is replaced only once its successor is whole.
    target = f"{path}.{os.getpid()}.part" if options.force and os.path.isfile(path) else path
    try:
        with open(target, "w" if options.force else "x", encoding="utf-8") as file:
            file.write(text)
        if target != path:
            os.replace(target, path)
    except OSError as error:
        if isinstance(error, FileExistsError) and not os.path.isdir(path):
            raise RefusedError(UNREADABLE, f"{name} exists; --force replaces it") from None
        if os.path.isfile(target):
            with contextlib.suppress(OSError):
                os.remove(target)
        raise RefusedError(UNREADABLE, f"{name}: cannot be written: {error.strerror}") from None
