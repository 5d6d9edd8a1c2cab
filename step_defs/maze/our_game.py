"""The `game` of plain pytest: bin/maze, held to its exact words and statuses."""

import random
import shutil
import string
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import pytest

from .. import TESTDATA, assume
from .driver import ENVIRONMENT, TerminalGame
from .generated import random_mazes, with_one_fault
from .interface import Game
from .model import DIRECTIONS, KEYS, Maze, Place, data_file, moved
from .pipes import PipedGame
from .steps import STATUSES

REPLIES = {"move": "", "wall": "A wall is in the way.\n", "edge": "That is the edge of the maze.\n"}
_REQUESTS = {"m": "look", "q": "quit"}
_COMMANDS = {
    "no arguments": [],
    "only the file": ["square.txt"],
    "no height": ["square.txt", "7"],
    "an extra argument": ["square.txt", "7", "7", "7"],
}
_NO_FILE = {"a missing file": "absent.txt", "a folder": "."}
_SIZE_OF_NO_MAZE = (7, 7)


@pytest.fixture
def game(tmp_path: Path) -> Iterator[Game]:
    ours = OurGame(tmp_path)
    yield ours
    ours.close()


def expect(is_true: object, expected: str) -> None:
    if not is_true:
        raise AssertionError(f"Expected {expected}")


class OurGame:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.env = dict(ENVIRONMENT)
        self.rows_and_columns = (120, 120)  # of the terminal
        self.runs: list[TerminalGame | PipedGame] = []  # those that the next Then is about
        self.events: list[str] = []
        self._replies: list[str] = []  # one for each event
        self._maze = Maze(())
        self._place: Place | None = None
        self._random_mazes: list[Maze] = []
        self._are_to_be_spoilt = False

    @property
    def rows(self) -> tuple[str, ...]:
        assume(self._maze.rows, "no maze is being played")
        return self._maze.rows

    @property
    def place(self) -> Place:
        return self._place or Maze(self.rows).find("S")

    @property
    def run(self) -> TerminalGame | PipedGame:
        assume(self.runs, "the game has not been started")
        return self.runs[-1]

    @property
    def terminal(self) -> TerminalGame:
        assert isinstance(self.run, TerminalGame), "The game should be on a terminal."
        return self.run

    @property
    def transcript(self) -> str:
        return self.run.transcript if self.runs else ""

    def close(self) -> None:
        while self.runs:
            self.runs.pop().close()

    # Starting

    def start(self, arguments: list[str], **options: Any) -> None:
        """An argument such as square.txt gets its file from testdata."""
        self.close()
        self.events, self._replies, self._place = [], [], None
        for name in arguments:
            for path in TESTDATA.glob(f"mazes/*/{name}") if name.endswith(".txt") else ():
                shutil.copy(path, self.folder)
        options |= {"cwd": self.folder, "env": self.env, "dimensions": self.rows_and_columns}
        self.runs = [TerminalGame(arguments, **options)]

    def pipe(self, name: str, keys: bytes | None, **options: Any) -> None:
        self.close()
        arguments = [str(data_file("mazes", name)), *map(str, Maze.named(name).size)]
        self.runs = [PipedGame(arguments, keys, env=self.env, **options)]

    def start_on_drawn(self, maze: Maze, size: tuple[int, int]) -> None:
        (self.folder / "maze.txt").write_text(maze.text())
        self.start(["maze.txt", *map(str, size)])
        self._maze = maze

    def start_with_size(self, name: str, width: str, height: str) -> None:
        self._maze = Maze.named(name)
        self.start([f"{name}.txt", width, height])

    def start_on(self, name: str) -> None:
        size = _SIZE_OF_NO_MAZE if name in ("empty", "binary") else Maze.named(name).size
        self.start_with_size(name, *map(str, size))

    def play(self, name: str) -> None:
        self.start_on(name)
        self.expect_going_on()

    def play_with_exit_ahead(self) -> None:
        self.start_on_drawn(Maze(("#####", "#S E#", "#   #", "#   #", "#####")), (5, 5))

    def start_with_a_row_fewer(self, name: str) -> None:
        width, height = Maze.named(name).size
        self.start_with_size(name, str(width), str(height - 1))

    def start_with(self, arguments: str) -> None:
        self.start(_COMMANDS[arguments])

    def start_on_no_file(self, what: str) -> None:
        self.start([_NO_FILE[what], "7", "7"])

    def start_on_strays(self) -> None:
        square, strays = Maze.named("square"), string.punctuation + string.digits
        strays += string.ascii_letters
        spoilt = (square.marked((3, 1), stray) for stray in strays if stray not in "#SEXse")
        self._keep_each(partial(self.start_on_drawn, maze, square.size) for maze in spoilt)

    def start_on_everything_bad(self) -> None:
        commands = [*_COMMANDS.values(), *([name, "7", "7"] for name in _NO_FILE.values())]
        commands += [[path.name, "7", "7"] for path in TESTDATA.glob("mazes/invalid/*")]
        self._keep_each(partial(self.start, command) for command in commands)

    def _keep_each(self, starts: Iterable[Callable[[], None]]) -> None:
        kept = []
        for start in starts:
            start()
            kept.append(self.runs.pop())
        self.runs = kept

    def play_random_games(self) -> None:
        self._random_mazes = list(random_mazes(random.Random(0)))

    def start_on_random_faults(self) -> None:
        self._random_mazes, self._are_to_be_spoilt = list(random_mazes(random.Random(1))), True

    # Typing

    def type(self, line: str) -> None:
        """The rules follow a single key. Any other line is taken for a slip."""
        self.terminal.type(line)
        self._note(line.lower())

    def _note(self, key: str) -> None:
        event = _REQUESTS.get(key, "slip")
        if key in DIRECTIONS:
            event = Maze(self.rows).event(self.place, DIRECTIONS[key])
        if event in ("move", "exit"):
            self._place = moved(self.place, DIRECTIONS[key])
        self.events.append(event)
        self._replies.append(self.run.reply)

    def step(self, direction: str) -> None:
        self.type(KEYS[direction])

    def go(self, directions: Iterable[str]) -> None:
        for direction in directions:
            self.step(direction)

    def go_to(self, goal: Place) -> None:
        self.go(self._maze.route(self.place, goal) or ())

    def go_on_one_line(self, directions: list[str]) -> None:
        keys = "".join(KEYS[direction] for direction in directions)
        self.terminal.type(keys)
        for key in keys:
            self._note(key)

    def take_a_short_walk(self) -> None:
        self.go(["up", "left", "down", "down"])

    def step_away_and_back(self) -> None:
        self.go(["up", "down"])

    def walk_into(self, direction: str, obstacle: str) -> None:
        self.step(direction)
        while self.events[-1] != obstacle:
            self.step(direction)

    def look(self) -> None:
        self.type("m")

    def quit(self) -> None:
        self.type("q")

    def end_input(self) -> None:
        self.terminal.press("\x04")
        self.events.append("end-of-input")

    # Checking

    def expect_told(self, message: str) -> None:
        expect(message in self.run.reply, f"the reply to have {message!r}")

    def expect_reply(self, reply: str) -> None:
        expect(self.run.reply == reply, f"this reply:\n{reply or '(nothing)'}")

    def expect_going_on(self) -> None:
        expect(self.run.waiting, "the game to go on, and show its prompt")

    def expect_ended(self, status: int) -> None:
        expect(self.run.status == status, f"the exit status {status}, not {self.run.status}")

    def expect_no_question(self) -> None:
        self.expect_going_on()
        self.expect_in_place()

    def expect_playable(self) -> None:
        self.expect_no_question()
        finish = self._maze.find("E")
        self.go_to(finish)
        if self.place == finish:
            self.expect_win("")

    def expect_same_play(self, name: str) -> None:
        self._maze = Maze.named(name)
        self.expect_playable()

    def expect_refusal(self, message: str) -> None:
        for run in list(self.runs) or [self.run]:
            self.runs.append(self.runs.pop(self.runs.index(run)))  # for a failure's transcript
            self.expect_no_harm()
            expect(self.run.status in (1, 2, 3) and self.run.reply, "a refusal, with a message")
            self.expect_told(message)

    def expect_explanation(self, message: str) -> None:
        self.expect_refusal(message)

    def expect_clean_refusals(self) -> None:
        self.expect_refusal("")

    def expect_no_harm(self) -> None:
        is_ordinary = self.run.waiting or self.run.status in STATUSES.values()
        expect(is_ordinary and "Traceback" not in self.run.reply, "no crash and no hang")

    def expect_status(self, meaning: str) -> None:
        self.expect_ended(STATUSES[meaning])

    def expect_status_of_any_refusal(self, meaning: str, must_refuse: bool) -> None:
        if must_refuse or not self.run.waiting:
            self.expect_status(meaning)

    def expect_in_place(self) -> None:
        self.terminal.type("m")
        self.expect_map()

    def expect_map(self) -> None:
        self.expect_reply(self._maze.marked(self.place, "X").text())

    def expect_hidden_map(self, after_any: bool) -> None:
        shown = ["#" in reply for reply in self._replies_to_moves()]
        expect(not (any(shown) if after_any else all(shown)), "no map until it is asked for")

    def expect_no_complaint(self) -> None:
        expect(not any(self._replies_to_moves()), "no words after a move")

    def _replies_to_moves(self) -> list[str]:
        pairs = zip(self.events, self._replies, strict=False)
        return [reply for event, reply in pairs if event == "move"]

    def expect_warning(self, message: str) -> None:
        expect(self.run.reply.strip(), "a warning")
        if message:
            self.expect_reply(f"{message}\n")
        self.expect_going_on()

    def expect_win(self, message: str) -> None:
        self.expect_told(f"You won in {self.events.count('move') + 1} move")
        self.expect_over(message)

    def expect_closing(self) -> None:
        self.expect_ended(0)

    def expect_over(self, message: str) -> None:
        self.expect_told(message)
        self.expect_ended(0)

    def expect_both_cases(self, key: str, effect: str) -> None:
        for letter in (key, key.upper()):
            self.start_on_drawn(Maze(self.rows), self._maze.size)
            self.type(letter)
            if effect == "quit":
                self.expect_over("You quit")
            elif effect == "show the map":
                self.expect_map()
            else:
                self.expect_in_place()

    def expect_rules_kept(self) -> None:
        assume(self._random_mazes, "no random mazes have been chosen")
        dice = random.Random(0)
        for maze in self._random_mazes:
            if not self._are_to_be_spoilt:
                self._wander(dice, maze)
                continue
            for spoilt in with_one_fault(dice, maze):
                self.start_on_drawn(spoilt, maze.size)
                self.expect_refusal("maze.txt:")
                self.expect_ended(STATUSES["maze"])

    def expect_clean_memory(self, leaks: bool) -> None:
        """Python's development mode checks each buffer, and reports a file that is left open."""
        assume(self._random_mazes, "no random mazes have been chosen")
        self.env["PYTHONDEVMODE"] = "1"
        self._wander(random.Random(0), self._random_mazes[-1])
        expect("Warning" not in self.transcript, "no warning from Python")

    def _wander(self, dice: random.Random, maze: Maze) -> None:
        self.start_on_drawn(maze, maze.size)
        fewest = len(maze.route(self.place, maze.find("E")) or ())
        for direction in dice.choices(list(KEYS), k=60):
            if maze.event(self.place, direction) != "exit":
                self.step(direction)
                self.expect_reply(REPLIES[self.events[-1]])
        self.expect_in_place()
        self.go_to(maze.find("E"))
        self.expect_win(f"The fewest possible is {fewest}.")
