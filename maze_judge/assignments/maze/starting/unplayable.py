"""Says what was seen of a program that plays no valid maze."""

from dataclasses import dataclass

from maze_judge.running.crashes import missing_module
from maze_judge.running.run import Run
from maze_judge.spec.failures import Cause, Failure

from .. import causes
from ..evidence import evidence_of, fate_of
from ..model import Maze
from ..readings.wording import last_words, sayings
from .discovery import commands
from .launcher import Launcher, Style

_EXPECTED = "a game, in which M shows the maze and reaching E wins"
_A_SHORT_GAME = "mdd"
_NO_MAZE = Maze(("#" * 11,) * 11)
_DOUBTS = {
    causes.OTHER_ARGUMENTS: "It may play when it is started with arguments of its own.",
    causes.AT_A_QUESTION: "It may play for someone who understands its question.",
    causes.NO_GAME: "It may play with other keys, or draw a map that was not recognised.",
}


@dataclass(frozen=True)
class Unplayable:
    failure: Failure
    doubt: str  # why a person's look might change the mark, if it might


def examine(launcher: Launcher, asked: tuple[str, ...]) -> Unplayable:
    cause, reason, run = _what_was_seen(launcher, asked)
    return Unplayable(
        Failure(reason, _EXPECTED, evidence_of(run), cause=cause), _DOUBTS.get(cause, "")
    )


def _what_was_seen(launcher: Launcher, asked: tuple[str, ...]) -> tuple[Cause, str, Run]:
    run = _start(launcher, asked)
    if name := missing_module(run.lines):
        return causes.MISSING_MODULE, f'Your program stopped because "{name}" is missing', run
    if not run.ended or run.trouble or not _alike(run, _start(launcher, ())):
        return _once_started(launcher, asked, run)
    for other in commands(asked)[1:]:
        attempt = _start(launcher, other)
        if not _alike(run, attempt):
            cause, reason, attempt = _once_started(launcher, other, attempt)
            wanted = " ".join(other).upper().replace("{", "").replace("}", "")
            return cause, f"Your program wants other arguments: {wanted}. {reason}", attempt
    if run.terminal.status:
        reason = f"Whatever arguments it was given, your program {fate_of(run)}{_saying(run)}"
        return causes.OTHER_ARGUMENTS, reason, run
    return _once_started(launcher, asked, run)


def _once_started(
    launcher: Launcher, arguments: tuple[str, ...], run: Run
) -> tuple[Cause, str, Run]:
    if not run.waiting:
        reason = f"You gave it a valid maze, and before any key your program {fate_of(run)}"
        if run.trouble:
            return causes.CRASH_LOADING if run.ended else causes.HANG_LOADING, reason, run
        cause = causes.REFUSES_ALL if run.terminal.status else causes.SKELETON
        return cause, reason + _saying(run), run
    if last_words(run.lines) and _alike(run, _start(launcher, arguments, "absent.txt")):
        reason = f'Your program is waiting at "{last_words(run.lines)}", and no answer began a game'
        return causes.AT_A_QUESTION, reason, run
    launcher.style = Style(arguments)
    with launcher.probe(launcher.exit_ahead("right"), _A_SHORT_GAME) as attempt:
        if attempt.trouble:
            key = attempt.replies[-1].typed
            return causes.CRASH_IN_GAME, f'You typed "{key}", and it {fate_of(attempt)}', attempt
        if _ignores_the_maze(launcher, attempt):
            reason = "Your program takes keys, but answers them alike whatever the file holds"
            return causes.SKELETON, reason, attempt
        reason = "You typed M and walked to E, and your program showed no map and announced no win"
        return causes.NO_GAME, reason, attempt


def _ignores_the_maze(launcher: Launcher, attempt: Run) -> bool:
    with launcher.probe(_NO_MAZE, _A_SHORT_GAME) as other:
        return [r.lines for r in other.replies] == [r.lines for r in attempt.replies]


def _start(launcher: Launcher, arguments: tuple[str, ...], name: str = "") -> Run:
    style = launcher.style = Style(arguments)
    maze = launcher.courtyard
    start = style.start_on(maze)
    if name:
        start = style.start(start.file, maze.width, maze.height, name)
    with launcher.false_starts.get(start) or launcher.launch(start) as run:
        return run


def _alike(one: Run, other: Run) -> bool:
    return one.fate == other.fate and sayings(one.lines) == sayings(other.lines)


def _saying(run: Run) -> str:
    words = last_words(run.lines)
    return f', saying "{words}"' if words else ""
