"""The command line: arguments in, exit status out."""

import os
import sys
from collections.abc import Callable

from . import __version__
from .console import HELP, complain, play
from .grid import SIDES, Size
from .reader import UNREADABLE, RefusedError, load
from .text import printable

SUCCESS, BAD_ARGUMENTS, INTERRUPTED = 0, 1, 130
USAGE = """\
usage: maze FILE WIDTH HEIGHT
       maze --auto-size FILE"""
_MANUAL = f"""\
{USAGE}

Play the maze in FILE: a rectangle of # (wall), space (path), one S (start) and one E (exit).
WIDTH counts its columns and HEIGHT its rows, each from 5 to 100.

  --auto-size  take the size from the file
  --help       show this text
  --version    show the version

{HELP}

Exit status: 0 won or quit, 1 bad arguments, 2 unreadable file, 3 invalid maze, 130 Ctrl-C."""


def main() -> int:
    return guarded(_run)


def _run() -> int:
    options, operands = _split(sys.argv[1:])
    if options & {"--help", "-h"}:
        print(_MANUAL)
    elif "--version" in options:
        print(f"maze {__version__}")
    else:
        play(load(*_file_and_size(options, operands)))
    return SUCCESS


def guarded(command: Callable[[], int]) -> int:
    """Run a command, and turn each way that it can stop into an exit status."""
    try:
        status = command()
        print(end="", flush=True)
    except RefusedError as refusal:
        complain(str(refusal))
        return refusal.status
    except KeyboardInterrupt:
        complain("")
        return INTERRUPTED
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # or Python would flush again as it exits
        if isinstance(error, BrokenPipeError):
            return SUCCESS
        complain(f"input or output failed: {error.strerror}")
        return UNREADABLE
    return status


def _split(arguments: list[str]) -> tuple[set[str], list[str]]:
    end = arguments.index("--") if "--" in arguments else len(arguments)
    options = {word for word in arguments[:end] if word.startswith("--") or word == "-h"}
    return options, [word for word in arguments[:end] if word not in options] + arguments[end + 1 :]


def _file_and_size(options: set[str], operands: list[str]) -> tuple[str, Size | None]:
    if unknown := options - {"--auto-size"}:
        raise _misuse(f"unknown option {printable(min(unknown))}")
    if options:
        if len(operands) != 1:
            raise _misuse("--auto-size takes one FILE and no size")
        return operands[0], None
    if len(operands) == 1:
        raise _misuse(f"WIDTH and HEIGHT are missing{_whole_command(operands[0])}")
    if len(operands) != 3:
        raise _misuse(f"expected FILE WIDTH HEIGHT, but got {len(operands)} arguments")
    return operands[0], (_side("WIDTH", operands[1]), _side("HEIGHT", operands[2]))


def _side(name: str, word: str) -> int:
    for side in SIDES:
        if word.removeprefix("+").lstrip("0") == str(side):
            return side
    raise _misuse(f"{name} must be a whole number from 5 to 100, not {word[:40]!r}")


def _whole_command(path: str) -> str:
    from shlex import join  # it imports re, which a game does not need

    try:
        width, height = load(path).size
    except RefusedError as refusal:
        return f", and the file would be refused:\n{refusal}"
    return f". For this file:\n  {printable(join([sys.argv[0], path]))} {width} {height}"


def _misuse(cause: str) -> RefusedError:
    return RefusedError(BAD_ARGUMENTS, f"maze: {cause}\n{USAGE}")
