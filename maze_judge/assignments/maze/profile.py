"""What is learnt about a program by playing with it: which keys work, and what it says when.

Each answer comes from games of its own, so none depends on which scenario asked first.
"""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from maze_judge.building.script_finding import holds_a_test_script
from maze_judge.spec.assignment import Candidate, Profile
from maze_judge.spec.failures import Blocked, Failure

from .edition import MazeEdition
from .messages import Messages
from .model import LETTERS, OPPOSITE, STEPS, beside
from .readings.wording import sayings
from .starting.calibration import Calibration
from .starting.discovery import discover
from .starting.launcher import Launcher, Start, picture_in
from .starting.unplayable import Unplayable, examine

if TYPE_CHECKING:
    from .readings.load_results import LoadResult


def advice_on_test_script(folder: Path) -> list[str]:
    """For an upload that plays no maze, and may be the work of the earlier assignment."""
    if not holds_a_test_script(folder):
        return []
    return ["This upload holds a test script. To assess a test plan, add --assignment=maze-plan."]


class MazeProfile(Profile):
    edition: MazeEdition

    def __init__(self, candidate: Candidate, edition: MazeEdition, seed: int) -> None:
        super().__init__(candidate, edition, seed)
        self.launcher = Launcher(self.program, edition.arguments)
        self.load_results: dict[Start, LoadResult] = {}  # several scenarios ask about one refusal

    def probe(self) -> Failure | None:
        return self.unplayable.failure if self.unplayable else None

    def prepare(self) -> None:
        if not self.unplayable:
            self.candidate.with_sanitizers()

    def notes(self) -> list[str]:
        folder = self.candidate.folder
        return advice_on_test_script(folder) if folder and self.unplayable else []

    @cached_property
    def _calibration(self) -> Calibration | Unplayable:
        found = discover(self.launcher, self.edition.arguments)
        if found is None:
            return examine(self.launcher, self.edition.arguments)
        return found

    @property
    def unplayable(self) -> Unplayable | None:
        return self._calibration if isinstance(self._calibration, Unplayable) else None

    @property
    def known(self) -> Calibration:
        if isinstance(self._calibration, Unplayable):
            failure = self._calibration.failure
            raise Blocked(f"No valid maze can be played. {failure.reason}", cause=failure.cause)
        return self._calibration

    @property
    def takes_another_command(self) -> bool:
        """It has other arguments than the course's, or asks for what they should give it."""
        style = self.known.launcher.style
        return style.arguments != self.edition.arguments or "{" in "".join(style.answers)

    @property
    def map_works(self) -> bool:
        picture = self.known.picture
        return picture is not None and picture.player == self.launcher.courtyard.start

    @cached_property
    def directions(self) -> dict[str, str]:
        """The letter for each direction that is seen to work, by a win or on the map."""
        found = {}
        for direction in STEPS:
            spellings = (LETTERS[direction], LETTERS[direction].upper())
            working = (letter for letter in spellings if self._goes(direction, letter))
            if letter := self.known.winning_keys.get(direction) or next(working, None):
                found[direction] = letter
        return found

    def _goes(self, direction: str, letter: str) -> bool:
        """For a key that did not win. The map shows its move, or another key wins from there."""
        launcher, wins = self.launcher, self.known.winning_keys
        maze = launcher.courtyard
        target = beside(maze.start, direction)
        if self.map_works:
            with launcher.probe(maze, letter + self.key("map")) as run:
                picture = picture_in(run, maze, target)
            if picture and picture.player == target:
                return True
        for turn in (way for way in wins if way != OPPOSITE[direction]):
            with launcher.probe(maze.with_exit(beside(target, turn)), letter + wins[turn]) as run:
                is_announced = sayings(run.lines) in map(sayings, self.known.win_replies)
                is_over = is_announced if self.known.win_status is None else run.ended
                return is_over and len(launcher.replies_to_keys(run)) == 2
        return False

    def key(self, action: str) -> str:
        """The letter for a direction, "map" or "quit", in a case that works if any does."""
        if action == "map":
            return self.known.map_key or LETTERS[action]
        if action == "quit":
            return self.messages.quit_key
        return self.directions.get(action, LETTERS[action])

    @cached_property
    def messages(self) -> Messages:
        return Messages(self.known, self.directions, self.edition.has_quit)
