"""First contact: how to start a program and type at it so that it plays a valid maze."""

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass, replace

from maze_judge.assignments.failures import Failure
from maze_judge.assignments.program import Program
from termdriver.terminal import MEGABYTE, Limits

from .edition import MazeEdition
from .model import LETTERS, STEPS, Maze, Place, beside
from .readings.maps import Picture, find_picture
from .readings.wording import news, sayings
from .run import MAZE_FILE, MazeRun

SHAPES = ("square", "wide", "tall")
# Generous once, for a slow starter; then short, so that hanging on everything is soon over.
_FIRST_LIMITS = Limits(cpu_seconds=5, asleep_seconds=8)
_LATER_LIMITS = Limits(cpu_seconds=2, asleep_seconds=3)
_MOST_RUNAWAYS = 4


@dataclass(frozen=True)
class Dialect:
    shape: str = "square"  # a shape of maze that it plays
    final_newline: bool = True  # whether to end its files with one
    keypresses: bool = False  # it acts on a key without Enter
    opening_pause: bool = False  # it waits for Enter before the game begins


class Launcher:
    """Starts one program in one dialect."""

    def __init__(self, program: Program, edition: MazeEdition) -> None:
        self.program = program
        self.edition = edition
        self.dialect = Dialect()
        self.limits = _FIRST_LIMITS
        self.runaways = 0

    @property
    def courtyard(self) -> Maze:
        return _COURTYARD.stretched(self.dialect.shape)

    def launch(self, arguments: list[str], file: bytes) -> MazeRun:
        # A large maze may honestly take longer to check or to draw.
        limits = replace(self.limits, cpu_seconds=self.limits.cpu_seconds * (1 + len(file) / 2500))
        return MazeRun(self.program, arguments, {MAZE_FILE: file}, limits)

    def begin(self, maze: Maze, file: bytes | None = None) -> MazeRun:
        """Start a game on a valid maze, up to its first key."""
        arguments = self.edition.command_line(MAZE_FILE, maze.width, maze.height)
        run = self.launch(arguments, file or maze.file(self.dialect.final_newline))
        if self.dialect.opening_pause:
            run.type("")
        return run

    def press(self, run: MazeRun, text: str) -> list[str]:
        return run.type(text, enter=not (text and self.dialect.keypresses))

    @contextlib.contextmanager
    def probe(self, maze: Maze, keys: str) -> Iterator[MazeRun]:
        with self.begin(maze) as run:
            for key in keys:
                self.press(run, key)
            yield run
            self.runaways += run.terminal.state.runaway


_COURTYARD = Maze.named("courtyard")


def picture_in(run: MazeRun, maze: Maze, likely: Place) -> Picture | None:
    """The map in the latest reply, waiting briefly in case it is late."""
    picture = find_picture(run.lines, maze, likely)
    return find_picture(run.lines, maze, likely) if not picture and run.linger() else picture


class Calibration:
    """What a program shows of a game: a map, a win, both or neither."""

    def __init__(self, launcher: Launcher) -> None:
        self.launcher = launcher
        self.dialect = launcher.dialect
        self.map_key: str | None = None
        self.picture: Picture | None = None
        self.map_lines: list[str] = []
        self.winning_keys: dict[str, str] = {}  # direction: the letter that reached E
        self.win_replies: list[list[str]] = []
        self.win_status: int | None = None
        self._unfinished: dict[tuple[str, str], list[str]] = {}
        # Right first and the map second, so that a program which hangs on one still gets a try.
        self._try_to_win("right")
        self._try_the_map()
        for direction in ("down", "left", "up"):
            self._try_to_win(direction)
        if self._unfinished and not self.winning_keys and not self._hopeless:
            self._accept_announced_wins()

    @property
    def plays(self) -> bool:
        return bool(self.picture or self.winning_keys)

    @property
    def _hopeless(self) -> bool:
        return not self.plays and self.launcher.runaways >= _MOST_RUNAWAYS

    def _spellings(self, action: str) -> Iterator[str]:
        for letter in (LETTERS[action], LETTERS[action].upper()):
            before = self.launcher.runaways
            if not self._hopeless:
                yield letter
            if self.launcher.runaways > before:
                return

    def _try_the_map(self) -> None:
        maze = self.launcher.courtyard
        for letter in self._spellings("map"):
            with self.launcher.probe(maze, letter) as run:
                picture = picture_in(run, maze, maze.start) if run.replies[-1].typed else None
            if picture:
                self.map_key, self.picture, self.map_lines = letter, picture, run.lines
                return

    def _try_to_win(self, direction: str) -> None:
        """Put E two steps away. That needs one key only, so it tests each key by itself."""
        maze = self.launcher.courtyard
        near = maze.with_exit(beside(beside(maze.start, direction), direction))
        for letter in self._spellings(direction):
            with self.launcher.probe(near, letter * 2) as run:
                run.linger()
            if sum(bool(reply.typed) for reply in run.replies) < 2:
                continue
            if run.waiting:
                self._unfinished[direction, letter] = run.lines
            elif run.ended and self._won_on_the_last_key(run, near, letter):
                self.winning_keys[direction] = letter
                self.win_replies.append(run.lines)
                self.win_status = run.terminal.status
                return

    def _won_on_the_last_key(self, won: MazeRun, near: Maze, letter: str) -> bool:
        launcher = self.launcher
        # The control: the same keys must not end the game when E is elsewhere.
        with launcher.probe(launcher.courtyard, letter * 2) as control:
            if not control.waiting:
                return False
        if sayings(won.replies[-2].lines) == sayings(control.replies[-2].lines):
            return True
        # Perhaps it won a step early, and the last key only answered "press Enter to close".
        ended = []
        for maze in (near, launcher.courtyard):
            with launcher.probe(maze, letter + LETTERS["map"]) as run:
                ended.append(run.ended)
        return ended != [True, False]

    def _accept_announced_wins(self) -> None:
        """A program may announce a win and stay, if only to wait for Enter."""
        known: set[str] = set()
        for keys in ("wwddssssaaaawwdd" * 6, "WWDDSSSSAAAAWWDD" * 6):
            with self.launcher.probe(self.launcher.courtyard, keys) as run:
                known.update(line for reply in run.replies for line in sayings(reply.lines))
        for (direction, letter), lines in self._unfinished.items():
            if direction not in self.winning_keys and news(sayings(lines), known):
                self.winning_keys[direction] = letter
                self.win_replies.append(lines)
        if len(self.winning_keys) < len(STEPS) // 2:  # one novelty may be chance
            self.winning_keys, self.win_replies = {}, []


def calibrate(launcher: Launcher) -> Calibration:
    """Find a dialect in which the program plays, and leave the launcher set to it."""
    failure: Failure | None = None
    for shape in SHAPES:
        for final_newline in (True, False):
            if launcher.runaways >= _MOST_RUNAWAYS:
                break
            launcher.dialect = Dialect(shape, final_newline)
            with launcher.probe(launcher.courtyard, "") as run:
                dialects = _dialects(launcher, run) if run.waiting else []
            calibration = _best(launcher, dialects)
            if calibration:
                return calibration
            failure = failure or _why_not(launcher, run)
            if run.terminal.state.runaway:
                launcher.limits = _LATER_LIMITS
                break
    assert failure is not None
    raise failure


def _dialects(launcher: Launcher, run: MazeRun) -> list[Dialect]:
    """Learn what a start costs, and list the ways of typing that are worth trying."""
    cpu, memory = run.terminal.usage()
    launcher.limits = Limits(
        cpu_seconds=_LATER_LIMITS.cpu_seconds + 4 * cpu,
        asleep_seconds=_LATER_LIMITS.asleep_seconds + 2 * run.terminal.slept,
        memory=200 * MEGABYTE + 8 * memory,
    )
    opening, raw_at_first = sayings(run.lines), not run.terminal.reads_lines
    after_enter = sayings(run.type(""))
    # A pause ends in words that are not its prompt. A swallowed first key is no pause.
    may_pause = run.waiting and bool(opening) and opening[-1] not in after_enter
    raw = raw_at_first or (run.waiting and not run.terminal.reads_lines)
    return [
        replace(launcher.dialect, keypresses=keypresses, opening_pause=pause)
        for pause in ((False, True) if may_pause else (False,))
        for keypresses in ((True, False) if raw else (False,))
    ]


def _best(launcher: Launcher, dialects: list[Dialect]) -> Calibration | None:
    """The first dialect that wins, or else the first that shows a map."""
    best = None
    for launcher.dialect in dialects:
        calibration = Calibration(launcher)
        if calibration.winning_keys:
            return calibration
        best = best or (calibration if calibration.plays else None)
    if best:
        launcher.dialect = best.dialect
    return best


def _why_not(launcher: Launcher, run: MazeRun) -> Failure:
    expected = "a valid maze is played (if the command above is not the right one, see --edition)"
    if len(run.replies) == 1:
        return Failure(f"on a valid maze, before any key, it {run.fate}", expected, run.evidence())
    launcher.dialect = replace(launcher.dialect, keypresses=False, opening_pause=False)
    maze = launcher.courtyard
    with launcher.probe(maze.with_exit(beside(maze.start, "right")), "md") as attempt:
        reason = f"M shows no map, and reaching E does not win; it {attempt.fate}"
        return Failure(reason, expected, attempt.evidence())
