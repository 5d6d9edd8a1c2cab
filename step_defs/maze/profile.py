"""What is learnt about a program by playing with it: which keys work, and what it says when."""

import random
from functools import cached_property

from maze_judge.assignments.assignment import Candidate, Profile
from maze_judge.assignments.failures import Blocked, Failure

from .calibration import Calibration, Launcher, calibrate, picture_in
from .edition import MazeEdition
from .model import LETTERS, STEPS, Maze
from .readings.wording import MAP_GLYPHS, news, sayings
from .run import MazeRun

_STROLL = 40
_LONG_WALK = 200
_NAP = 0.02


class MazeProfile(Profile):
    """Each habit is learnt when it is first needed, and kept for all scenarios."""

    edition: MazeEdition

    def __init__(self, candidate: Candidate, edition: MazeEdition, seed: int) -> None:
        super().__init__(candidate, edition, seed)
        self.launcher = Launcher(self.program, edition)
        self.failed_rules: set[str] = set()  # among those that the current scenario needs

    @cached_property
    def _calibration(self) -> Calibration | Failure:
        try:
            return calibrate(self.launcher)
        except Failure as failure:
            return failure

    def probe(self) -> Failure | None:
        return self._calibration if isinstance(self._calibration, Failure) else None

    @property
    def known(self) -> Calibration:
        if isinstance(self._calibration, Failure):
            raise Blocked(
                f'it plays no valid maze (rule "valid-mazes"): {self._calibration.reason}'
            )
        return self._calibration

    @property
    def map_works(self) -> bool:
        picture = self.known.picture
        return picture is not None and picture.player == self.launcher.courtyard.start

    @cached_property
    def directions(self) -> dict[str, str]:
        """The letter for each direction that is seen to work, by a win or on the map."""
        found = dict(self.known.winning_keys)
        maze = self.launcher.courtyard
        for direction in STEPS if self.map_works else ():
            target = maze.after(maze.start, direction)
            for letter in (LETTERS[direction], LETTERS[direction].upper()):
                if direction not in found:
                    with self.launcher.probe(maze, letter + self.key("map")) as run:
                        picture = picture_in(run, maze, target)
                    if picture and picture.player == target:
                        found[direction] = letter
        return {direction: found[direction] for direction in STEPS if direction in found}

    def key(self, action: str) -> str:
        """The letter for a direction, "map" or "quit", in a case that works if any does."""
        if action == "map":
            return self.known.map_key or LETTERS[action]
        if action == "quit":
            return self._quitting[0]
        return self.directions.get(action, LETTERS[action])

    def said(self, lines: list[str]) -> list[str]:
        return sayings(lines, self._map_glyphs)

    @cached_property
    def _map_glyphs(self) -> frozenset[str]:
        drawn = "".join(self.known.picture.lines) if self.known.picture else ""
        return MAP_GLYPHS | {glyph for glyph in drawn if not glyph.isalpha()}

    @cached_property
    def stroll(self) -> list[str]:
        return self.launcher.courtyard.stroll(self.directions, _STROLL)

    @cached_property
    def _legal_replies(self) -> list[list[str]]:
        """What follows legal moves. If the words keep changing, it listens for longer."""
        replies = self._listen(self.stroll)
        if _novelties(replies, since=_STROLL // 2):
            maze, dice = self.launcher.courtyard, random.Random(0)
            place, walk = maze.start, []
            for direction in dice.choices(list(self.directions), k=_LONG_WALK * 2):
                target = maze.after(place, direction)
                if target != place and maze.at(target) == " ":
                    place = target
                    walk.append(direction)
            replies += self._listen(walk)
        return replies

    def _listen(self, walk: list[str]) -> list[list[str]]:
        with self.launcher.probe(self.launcher.courtyard, "".join(map(self.key, walk))) as run:
            replies = [self.said(reply.lines) for reply in run.replies if reply.typed]
            return replies if run.waiting else replies[:-1]

    @cached_property
    def chatter(self) -> set[str]:
        return {line for reply in self._legal_replies for line in reply}

    @property
    def always_says_something_new(self) -> bool:
        replies = self._legal_replies
        return len(replies) > _STROLL and _novelties(replies, since=len(replies) - 100) > 10

    @cached_property
    def is_unhurried(self) -> bool:
        """It sleeps after every move, so thousands of moves would take many minutes."""
        naps = []
        with self.launcher.probe(self.launcher.courtyard, "") as run:
            for direction in self.stroll[:3]:
                self.launcher.press(run, self.key(direction))
                naps.append(run.terminal.slept)
        return min(naps, default=0) > _NAP

    @cached_property
    def prompt(self) -> str | None:
        """The line that ends every reply to a legal move, if there is one."""
        endings = {reply[-1] if reply else None for reply in self._legal_replies}
        return endings.pop() if len(endings) == 1 else None

    def is_pausing(self, lines: list[str]) -> bool:
        """True if the prompt has not come back, and Enter can do no harm."""
        said = self.said(lines)
        missing = self.prompt and said and not any(self.prompt in line for line in said)
        return bool(missing) and self._ignores_empty_lines

    @cached_property
    def _ignores_empty_lines(self) -> bool:
        maze = self.launcher.courtyard
        if not self.known.winning_keys:
            return False
        direction, letter = next(iter(self.known.winning_keys.items()))
        near = maze.with_exit(maze.after(maze.after(maze.start, direction), direction))
        with self.launcher.probe(near, letter) as run:
            run.type("")
            return run.waiting and bool(self.launcher.press(run, letter)) and self.has_arrived(run)

    @cached_property
    def opening(self) -> set[str]:
        with self.launcher.probe(self.launcher.courtyard, "") as run:
            run.linger()
            return {line for reply in run.replies for line in self.said(reply.lines)}

    @cached_property
    def bump_lines(self) -> set[str]:
        """What follows a walk into a wall or an edge, along with the chatter on the way."""
        lines: set[str] = set()
        for name in ("pillars", "four-gates"):
            maze = Maze.named(name).stretched(self.launcher.dialect.shape)
            for letter in self.directions.values():
                with self.launcher.probe(maze, letter * 8) as run:
                    lines.update(*(self.said(reply.lines) for reply in run.replies if reply.typed))
        return lines

    @cached_property
    def _quitting(self) -> tuple[str, set[str]]:
        for letter in "qQ":
            with self.launcher.probe(self.launcher.courtyard, letter) as run:
                if self.closes(run, confirm=True) and not run.trouble:
                    after = [reply for reply in run.replies if reply.typed is not None]
                    return letter, {line for reply in after for line in self.said(reply.lines)}
        return "q", set()

    @property
    def farewell(self) -> set[str]:
        return self._quitting[1] if self.edition.has_quit else set()

    @cached_property
    def everyday_lines(self) -> set[str]:
        """Everything said after a legal move, M or Q: none of it announces a win."""
        return self.chatter | set(self.said(self.known.map_lines)) | self.farewell

    @cached_property
    def win_lines(self) -> set[str]:
        replies = [self.said(lines) for lines in self.known.win_replies]
        return {line for said in replies for line in news(said, self.everyday_lines)}

    def has_arrived(self, run: MazeRun) -> bool:
        """Whether the latest reply is how this program behaves on reaching E."""
        if self.known.win_status is not None:
            return run.ended or (run.linger() and run.ended)
        said = self.said(run.lines)
        if not news(said, self.chatter) and run.linger():
            said = self.said(run.lines)
        if self.win_lines.intersection(said):
            return True
        # Its words at a win may vary.
        return bool(news(said, self.chatter | self.bump_lines)) and self.closes(run)

    def closes(self, run: MazeRun, confirm: bool = False) -> bool:
        """Whether it ends now, or after a "press Enter to close" or an "are you sure?"."""
        run.linger()
        if run.waiting and news(self.said(run.lines), self.chatter):
            # An answer first, since Enter alone would mean no. A pause takes any line.
            for answer in ("y", "", "") if confirm else ("", ""):
                self.launcher.press(run, answer)
                run.linger()
        return run.ended


def _novelties(replies: list[list[str]], since: int) -> int:
    """How many replies from that one on hold a line that no earlier reply held."""
    seen: set[str] = set()
    count = 0
    for number, reply in enumerate(replies):
        count += number >= since and not seen.issuperset(reply)
        seen.update(reply)
    return count
