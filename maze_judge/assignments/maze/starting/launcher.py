"""Starts one program in its own style."""

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass, replace

from maze_judge.running.program import Program
from maze_judge.running.run import Run
from termdriver.terminal import MEGABYTE, Limits, State

from ..model import Maze, Place, beside
from ..readings.maps import Picture, find_picture

# One name for every maze, so that a program can neither echo nor recognise a telling one.
MAZE_FILE = "maze.txt"
# Generous once, for a slow starter; then short, so that hanging on everything is soon over.
_FIRST_LIMITS = Limits(cpu_seconds=5, asleep_seconds=8)
_LATER_LIMITS = Limits(cpu_seconds=2, asleep_seconds=3)
_AFTER_A_RUNAWAY = Limits(cpu_seconds=1, asleep_seconds=3, memory=256 * MEGABYTE)


@dataclass(frozen=True)
class Style:
    """What it takes to get a game. Arguments and answers are patterns, such as "{file}"."""

    arguments: tuple[str, ...]
    answers: tuple[str, ...] = ()  # to a menu or to questions, before the game
    shape: str = "square"  # a shape of maze that it plays
    final_newline: bool = True  # whether to end its files with one
    diagonal_start: bool = False  # it swaps the row and column of S
    keypresses: bool = False  # it acts on a key without Enter
    opening_pause: bool = False  # it waits for Enter before the game begins

    @property
    def takes_a_size(self) -> bool:
        """A program that asks for its file ignores whatever arguments it is given."""
        asks_for_file = "{file}" in "".join(self.answers) or "{stem}" in self.answers
        return "{width}" in "".join(
            self.answers if asks_for_file else self.arguments + self.answers
        )

    def fitted(self, maze: Maze) -> Maze:
        """That maze, with thicker walls if the program needs them."""
        return (maze.with_start_on_diagonal() if self.diagonal_start else maze).stretched(
            self.shape
        )

    def start(self, file: bytes, width: object, height: object, name: str = MAZE_FILE) -> "Start":
        values = {"file": name, "stem": name.removesuffix(".txt"), "width": width, "height": height}
        arguments, answers = (
            tuple(word.format(**values) for word in words)
            for words in (self.arguments, self.answers)
        )
        return Start(arguments, answers, file)

    def start_on(self, maze: Maze) -> "Start":
        return self.start(maze.file(self.final_newline), maze.width, maze.height)


@dataclass(frozen=True)
class Start:
    arguments: tuple[str, ...]
    answers: tuple[str, ...]
    file: bytes


class Launcher:
    def __init__(self, program: Program, arguments: tuple[str, ...]) -> None:
        self.program = program
        self.style = Style(arguments)
        self.limits = _FIRST_LIMITS
        self.stalls = 0  # probes that spun or hung, each of which takes seconds
        self.false_starts: dict[Start, Run] = {}  # those that ran away before any key

    @property
    def courtyard(self) -> Maze:
        return self.style.fitted(_COURTYARD)

    def exit_ahead(self, direction: str) -> Maze:
        """The courtyard with E two steps away. That takes one key, so it tests that key alone."""
        maze = self.courtyard
        return maze.with_exit(beside(beside(maze.start, direction), direction))

    def learn_costs(self, run: Run) -> None:
        """Set the limits by what this start took."""
        if not run.waiting:
            self.limits = _AFTER_A_RUNAWAY if run.terminal.state.runaway else self.limits
            return
        cpu, memory = run.terminal.usage()
        self.limits = Limits(
            cpu_seconds=_LATER_LIMITS.cpu_seconds + 4 * cpu,
            asleep_seconds=_LATER_LIMITS.asleep_seconds + 2 * run.terminal.slept,
            memory=200 * MEGABYTE + 8 * memory,
        )

    def launch(self, start: Start) -> Run:
        # A large maze may honestly take longer to check or to draw.
        seconds = self.limits.cpu_seconds * (1 + len(start.file) / 2500)
        limits = replace(self.limits, cpu_seconds=seconds)
        run = Run(self.program, list(start.arguments), {MAZE_FILE: start.file}, limits)
        try:
            for answer in start.answers:
                run.type(answer, enter=run.terminal.reads_lines or len(answer) != 1)
        except BaseException:
            run.close()
            raise
        return run

    def begin(self, maze: Maze, file: bytes | None = None) -> Run:
        """Start a game on a valid maze, up to its first key."""
        start = self.style.start_on(maze)
        run = self.launch(replace(start, file=file) if file else start)
        if self.style.opening_pause:
            run.type("")
        return run

    def press(self, run: Run, text: str) -> list[str]:
        return run.type(text, enter=not (text and self.style.keypresses))

    def press_all(self, run: Run, keys: list[str]) -> None:
        run.type_lines(keys, enter=not self.style.keypresses)

    @contextlib.contextmanager
    def probe(self, maze: Maze, keys: str) -> Iterator[Run]:
        with self.begin(maze) as run:
            for key in keys:
                self.press(run, key)
            yield run
            state = run.terminal.state
            self.stalls += state.runaway and state is not State.FLOODING

    def replies_to_keys(self, run: Run) -> list[list[str]]:
        """What it printed for each key of the game, which follow any answers and any pause."""
        return [reply.lines for reply in run.replies[1 + len(self.style.answers) :] if reply.typed]


_COURTYARD = Maze.named("courtyard")


def picture_in(run: Run, maze: Maze, likely: Place) -> Picture | None:
    """The map in the latest reply, waiting briefly in case it is late."""
    picture = find_picture(run.lines, maze, likely)
    return find_picture(run.lines, maze, likely) if not picture and run.linger() else picture
