"""One scenario's dealings with the program: what has been started, and closing it all."""

from maze_judge.assignments.assignment import Context
from maze_judge.assignments.run import Run

from .model import LETTERS, STEPS, Maze, maze_file
from .player import Player
from .profile import MazeProfile
from .run import MAZE_FILE, MazeRun

_UNSIZED = (7, 7)  # the size to give with a file that has none


class MazeContext(Context):
    profile: MazeProfile

    def begin(self) -> None:
        """A failed need blocks nothing by itself. The steps steer round it where they can."""
        self.rule = self.case.rule
        self._name = ""
        self._player: Player | None = None
        self._run: MazeRun | None = None
        brief = {case.id for case in self.profile.edition.catalogue.select("@brief")}
        self.profile.failed_rules = {one.rule for one in self.earlier if one.id in brief}

    def choose(self, name: str) -> None:
        """Name the maze. Whether it is to be played or refused is for the next step to say."""
        self._name, self._player, self._run, self.started = name, None, None, None

    def play(self, name: str) -> Player:
        """A game in a shape of maze that the program is known to play."""
        maze = Maze.named(name).stretched(self.profile.known.dialect.shape)
        self._player = self.to_close.enter_context(Player(self.profile, maze, self.rule))
        self.started = self._player.run
        self._player.expect_game_on("a valid maze is played")
        return self._player

    def play_again(self) -> Player:
        """A second game on the same maze, from its start."""
        return self.to_close.enter_context(self.player.replay(0))

    def play_as_saved(self, name: str) -> Player:
        """A game on that very file."""
        unplayable = self.profile.probe()
        if unplayable and self.rule == "valid-mazes" and self.rule not in self.profile.failed_rules:
            raise unplayable
        file = maze_file(name) if self.rule == "valid-mazes" else None
        return self.to_close.enter_context(Player(self.profile, Maze.named(name), self.rule, file))

    @property
    def player(self) -> Player:
        if self._player is None:
            self._player = self.play_as_saved(self._name)
            self.started = self._player.run
        return self._player

    def command_line(self, name: str, file: str = MAZE_FILE) -> list[str]:
        maze = Maze.named(name)
        size = _UNSIZED if name in ("empty", "binary") else (maze.width, maze.height)
        return self.profile.edition.command_line(file, *size)

    def launch(self, arguments: list[str], name: str) -> MazeRun:
        """Start the program on something that it may refuse."""
        file = maze_file(name)
        if not self.profile.known.dialect.final_newline:
            file = file.removesuffix(b"\n")
        self._run = self.to_close.enter_context(self.profile.launcher.launch(arguments, file))
        self.started = self._run
        return self._run

    @property
    def run(self) -> MazeRun:
        if self._player:
            return self._player.run
        return self._run or self.launch(self.command_line(self._name), self._name)

    def running(self) -> Run:
        """For the ready-made steps, which an edition's features may mix with ours."""
        return self.run if self._name and not self.started else super().running()

    def answer(self, text: str) -> None:
        """The model follows a key that is typed as an answer."""
        direction = next((way for way in STEPS if LETTERS[way] == text.lower()), None)
        if not self._player or self._player.run is not self.started:
            super().answer(text)
        elif direction:
            self._player.step(direction, text)
        elif text.lower() == LETTERS["map"]:
            self._player.look(text)
        else:
            self._player.type(text)
