"""What every game's command line shares: its arguments, and its ways of ending."""

import argparse
import os
import random
import sys
from collections.abc import Callable
from typing import NoReturn

from . import ParlourError, StorageError, UsageError
from .console import Console, EndOfInputError, plain

INTERRUPTED = 130
LEVELS = ("easy", "medium", "hard")
_STATUSES = "Exit status: 0 done, 1 bad arguments, 2 storage error, 3 invalid file, 130 Ctrl-C."


class Parser(argparse.ArgumentParser):
    def __init__(self, name: str, description: str) -> None:
        super().__init__(name, description=description, epilog=_STATUSES, allow_abbrev=False)
        self.add_argument("--seed", type=int, metavar="N", help="one seed gives one game")

    def add_read(self, flag: str, read: Callable[[str], object], metavar: str, about: str) -> None:
        """An option that is read just as the answer to a question would be."""

        def convert(text: str) -> object:
            try:
                return read(text)
            except ValueError as error:
                raise argparse.ArgumentTypeError(str(error)) from None

        self.add_argument(flag, type=convert, metavar=metavar, help=about)

    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message}\n{self.format_usage().rstrip()}")


def some_seed(given: int | None) -> int:
    return random.randrange(10**6) if given is None else given


def own_name(name: str) -> str:
    """How to start this game again. In a clone, it is not on PATH."""
    folder = os.path.dirname(sys.argv[0])
    return sys.argv[0] if folder and folder not in os.get_exec_path() else name


def run(parser: Parser, game: Callable[[argparse.Namespace, Console], None]) -> int:
    try:
        game(parser.parse_args(), Console())
    except EndOfInputError:
        pass
    except KeyboardInterrupt:
        return INTERRUPTED
    except ParlourError as error:
        lines = map(plain, str(error).split("\n"))
        print(f"{parser.prog}:", "\n".join(lines), file=sys.stderr)
        return error.status
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # or Python would flush again as it exits
        if not isinstance(error, BrokenPipeError):
            print(f"{parser.prog}: input or output failed: {error.strerror}", file=sys.stderr)
            return StorageError.status
    return 0
