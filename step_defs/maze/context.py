"""One scenario's dealings with the program: what has been started, and closing it all."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Self

from maze_judge.assignments.run import MAZE_FILE, Run

from .model import Maze, maze_file
from .player import Player
from .profile import Profile

_UNSIZED = (7, 7)  # the size to give with a file that has none


class MazeContext:
    profile: Profile
    rule: str

    def __init__(self, seed: int) -> None:
        self.seed = seed
        self._open = ExitStack()
        self._name = ""
        self._player: Player | None = None
        self._run: Run | None = None

    @contextmanager
    def judging(self, profile: Profile, rule: str) -> Iterator[Self]:
        """One scenario. Whatever it starts is closed and forgotten at its end."""
        self.profile, self.rule = profile, rule
        try:
            yield self
        finally:
            self._open.close()
            self._player = self._run = None

    def choose(self, name: str) -> None:
        """Name the maze. Whether it is to be played or refused is for the next step to say."""
        self._name = name

    def play(self, name: str) -> Player:
        """A game in a shape of maze that the program is known to play."""
        maze = Maze.named(name).stretched(self.profile.known.dialect.shape)
        self._player = self._open.enter_context(Player(self.profile, maze, self.rule))
        self._player.expect_game_on("a valid maze is played")
        return self._player

    def play_again(self) -> Player:
        """A second game on the same maze, from its start."""
        return self._open.enter_context(self.player.replay(0))

    def play_as_saved(self, name: str) -> Player:
        """A game on that very file."""
        unplayable = self.profile.unplayable
        if unplayable and self.rule == "valid-mazes" and self.rule not in self.profile.failed_rules:
            raise unplayable
        file = maze_file(name) if self.rule == "valid-mazes" else None
        return self._open.enter_context(Player(self.profile, Maze.named(name), self.rule, file))

    @property
    def player(self) -> Player:
        self._player = self._player or self.play_as_saved(self._name)
        return self._player

    def command_line(self, name: str, file: str = MAZE_FILE) -> list[str]:
        maze = Maze.named(name)
        size = _UNSIZED if name in ("empty", "binary") else (maze.width, maze.height)
        return self.profile.edition.command_line(file, *size)

    def launch(self, arguments: list[str], name: str) -> Run:
        """Start the program on something that it may refuse."""
        file = maze_file(name)
        if not self.profile.known.dialect.final_newline:
            file = file.removesuffix(b"\n")
        self._run = self._open.enter_context(self.profile.launcher.launch(arguments, file))
        return self._run

    @property
    def run(self) -> Run:
        if self._player:
            return self._player.run
        return self._run or self.launch(self.command_line(self._name), self._name)
