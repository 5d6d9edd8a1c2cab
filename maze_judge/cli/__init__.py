"""The command line: arguments in, exit status out. Each task has a file here."""

import importlib
import signal

from maze_judge.errors import JudgeError
from maze_judge.reports import terminal

from .arguments import read_arguments
from .statuses import CANNOT_JUDGE, INTERRUPTED


def main() -> int:
    task, arguments = read_arguments()
    for stop in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(stop) != signal.SIG_IGN:  # as it is under nohup
            signal.signal(stop, signal.default_int_handler)
    try:
        status: int = importlib.import_module(f"{__name__}.{task}").run(arguments)
        return status
    except JudgeError as error:
        terminal.complain(str(error))
    except OSError as error:
        terminal.complain(f"{error.filename or 'cannot write'}: {error.strerror}")
    except KeyboardInterrupt:
        terminal.complain("stopped; the same command goes on from here")
        return INTERRUPTED
    except Exception as error:  # Python's own status, 1, would read as a student's failure
        terminal.complain(f"a fault in the judge itself: {error!r}")
    return CANNOT_JUDGE
