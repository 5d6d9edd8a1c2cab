"""One scenario's dealings with the program: what has been chosen or started."""

from maze_judge.running.run import Run
from maze_judge.spec.assignment import Context

from . import bad_starts, causes
from .bad_starts import BadStart
from .model import Maze, maze_file
from .player import Player
from .profile import MazeProfile
from .starting.launcher import Style


class MazeContext(Context):
    profile: MazeProfile

    def begin(self) -> None:
        """A failed need blocks nothing by itself. The steps steer round it where they can."""
        failed = {outcome.cause for outcome in self.earlier}
        self.charged = [cause for cause in causes.IN_ORDER if cause.id in failed]
        self.name = ""
        self._player: Player | None = None
        self._bad_starts: list[BadStart] = []

    @property
    def style(self) -> Style:
        return self.profile.known.launcher.style

    def choose(self, name: str) -> None:
        """Name the maze. Whether it is to be played or refused is for the next step to say."""
        self.name, self._player, self._bad_starts, self.started = name, None, [], None

    def start_badly(self, *starts: BadStart) -> None:
        """Choose something that the program may refuse."""
        self.choose("")
        self._bad_starts = list(starts)

    @property
    def refusable(self) -> list[BadStart]:
        return self._bad_starts or bad_starts.of_name(self.style, self.name)

    def begin_game(self, maze: Maze, file: bytes = b"") -> Player:
        self._player = self.another_game(maze, file)
        self.started = self._player.run
        return self._player

    def another_game(self, maze: Maze, file: bytes = b"") -> Player:
        return self.to_close.enter_context(Player(self.profile, maze, self.charged, file))

    def play_as_saved(self) -> Player:
        """A game on the very bytes of the file that was named."""
        return self.begin_game(Maze.named(self.name), maze_file(self.name))

    @property
    def is_playing(self) -> bool:
        return self._player is not None

    @property
    def player(self) -> Player:
        return self._player or self.begin_game(Maze.named(self.name))

    def running(self) -> Run:
        """For the ready-made steps, which an edition's features may mix with ours."""
        if not self.started and (self.name or self._bad_starts):
            run = self.profile.launcher.launch(self.refusable[0].start)
            self.started = self.to_close.enter_context(run)
        return super().running()

    def answer(self, text: str) -> None:
        """The model follows a key that is typed as an answer."""
        if self._player and self._player.run is self.started:
            self._player.type_key(text)
        else:
            super().answer(text)
