"""First contact in one style: does the program show a map, and can it be won?"""

from collections.abc import Iterator

from maze_judge.blackbox.wording import news
from maze_judge.running.crashes import own_words
from maze_judge.running.run import Run

from ..model import LETTERS, STEPS, Maze
from ..readings.maps import Picture
from ..readings.wording import sayings
from .launcher import Launcher, picture_in

MOST_STALLS = 3


class Calibration:
    """What a program shows of a game: a map, a win, both or neither."""

    def __init__(self, launcher: Launcher) -> None:
        self.launcher = launcher
        self.style = launcher.style
        self.map_key: str | None = None
        self.picture: Picture | None = None
        self.map_lines: list[str] = []
        self.winning_keys: dict[str, str] = {}  # direction: the letter that reached E
        self.win_replies: list[list[str]] = []
        self.win_status: int | None = None  # None if it stays, if only to wait for Enter
        self.crashes_on_winning = False
        self._unfinished: dict[tuple[str, str], list[str]] = {}

    def try_a_game(self) -> "Calibration":
        # Right first and the map second, so that a program which hangs on one still gets a try.
        self._try_to_win("right")
        self._try_the_map()
        for direction in ("down", "left", "up"):
            self._try_to_win(direction)
        if self._unfinished and not self.winning_keys and not self._hopeless:
            self._accept_announced_wins()
        return self

    @property
    def plays(self) -> bool:
        return bool(self.picture or self.winning_keys)

    def loses_its_first_key(self) -> bool:
        """Enter does as well as the first key of a win: it pauses, and then wins a step early."""
        if not self.winning_keys:
            return False
        direction, letter = next(iter(self.winning_keys.items()))
        with self.launcher.probe(self.launcher.exit_ahead(direction), "") as run:
            run.type("")
            if not run.waiting:
                return False
            self.launcher.press(run, letter)
            if self.win_status is None:
                return sayings(run.lines) == sayings(self.win_replies[0])
            return run.ended

    @property
    def _hopeless(self) -> bool:
        return not self.plays and self.launcher.stalls >= MOST_STALLS

    def _spellings(self, action: str) -> Iterator[str]:
        for letter in (LETTERS[action], LETTERS[action].upper()):
            before = self.launcher.stalls
            if not self._hopeless:
                yield letter
            if self.launcher.stalls > before:
                return

    def _try_the_map(self) -> None:
        """A program that draws the map whatever is typed may still keep the X for one spelling."""
        maze = self.launcher.courtyard
        for letter in self._spellings("map"):
            with self.launcher.probe(maze, letter) as run:
                heard = self.launcher.replies_to_keys(run)
                picture = picture_in(run, maze, maze.start) if heard else None
            if picture and (picture.marks or not self.picture):
                self.map_key, self.picture, self.map_lines = letter, picture, run.lines
                if picture.marks:
                    return

    def _try_to_win(self, direction: str) -> None:
        near = self.launcher.exit_ahead(direction)
        for letter in self._spellings(direction):
            with self.launcher.probe(near, letter * 2) as run:
                run.linger()
            if len(self.launcher.replies_to_keys(run)) < 2:
                continue
            if run.waiting:
                self._unfinished[direction, letter] = run.lines
            elif run.ended and self._won_on_the_last_key(run, near, letter):
                self.winning_keys[direction] = letter
                self.win_replies.append(own_words(run.lines))
                self.win_status = run.terminal.status
                self.crashes_on_winning = bool(run.trouble)
                return

    def _won_on_the_last_key(self, won: Run, near: Maze, letter: str) -> bool:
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
