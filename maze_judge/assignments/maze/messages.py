"""What a program says when: at the start, after a legal move, at a bump, at a win and at Q."""

import random
from functools import cached_property

from maze_judge.blackbox.wording import news
from maze_judge.running.crashes import own_words
from maze_judge.running.run import Run

from .model import Maze
from .readings.wording import MAP_GLYPHS, sayings
from .starting.calibration import Calibration

_STROLL = 40
_LONG_WALK = 200
_NAP = 0.02
_UNKNOWN_KEY = "g"


class Messages:
    def __init__(self, known: Calibration, directions: dict[str, str], has_quit: bool) -> None:
        self._known, self._launcher = known, known.launcher
        self._directions, self._has_quit = directions, has_quit
        drawn = "".join(known.picture.lines) if known.picture else ""
        self._map_glyphs = MAP_GLYPHS | {glyph for glyph in drawn if not glyph.isalpha()}

    def said(self, lines: list[str]) -> list[str]:
        return sayings(lines, self._map_glyphs)

    @cached_property
    def before_keys(self) -> list[list[str]]:
        """What it says as it starts, and after each answer or pause, up to its first prompt."""
        with self._launcher.probe(self._launcher.courtyard, "") as run:
            run.linger()
            return [self.said(reply.lines) for reply in run.replies]

    @cached_property
    def opening(self) -> set[str]:
        return {line for said in self.before_keys for line in said}

    def is_at_a_question(self, lines: list[str]) -> bool:
        """Whether it is back at its opening menu, or at one of its opening questions."""
        said = self.said(lines)
        for question in filter(None, self.before_keys[: len(self._launcher.style.answers)]):
            length = 2 if question[-1] in self.after_moves else 1  # one prompt may serve for both
            if len(question) >= length and said[-length:] == question[-length:]:
                return True
        return False

    @cached_property
    def stroll(self) -> list[str]:
        return self._launcher.courtyard.stroll(self._directions, _STROLL)

    @cached_property
    def _strolled(self) -> tuple[list[list[str]], float]:
        return self._listen(self.stroll)

    @cached_property
    def _legal_replies(self) -> list[list[str]]:
        """What follows legal moves. If the words keep changing, it listens for longer."""
        replies = self._strolled[0]
        if not _novelties(replies, since=_STROLL // 2):
            return replies
        maze, dice = self._launcher.courtyard, random.Random(0)
        place, walk = maze.start, []
        for direction in dice.choices(list(self._directions), k=_LONG_WALK * 2):
            target = maze.after(place, direction)
            if target != place and maze.at(target) == " ":
                place = target
                walk.append(direction)
        return replies + self._listen(walk)[0]

    def _listen(self, walk: list[str]) -> tuple[list[list[str]], float]:
        """The reply to each move, and the shortest sleep that it took over one."""
        replies, naps = [], []
        with self._launcher.probe(self._launcher.courtyard, "") as run:
            for direction in walk:
                lines = self._launcher.press(run, self._directions[direction])
                if run.waiting:
                    replies.append(self.said(lines))
                    naps.append(run.terminal.slept)
        return replies, min(naps, default=0)

    @cached_property
    def after_moves(self) -> set[str]:
        return {line for reply in self._legal_replies for line in reply}

    @property
    def always_says_something_new(self) -> bool:
        replies = self._legal_replies
        return len(replies) > _STROLL and _novelties(replies, since=len(replies) - 100) > 10

    @property
    def sleeps_after_moves(self) -> bool:
        """It sleeps after every move, so thousands of moves would take many minutes."""
        return self._strolled[1] > _NAP

    @cached_property
    def prompt(self) -> str | None:
        """The line that ends every reply to a legal move, if there is one."""
        endings = {reply[-1] if reply else None for reply in self._legal_replies}
        return endings.pop() if len(endings) == 1 else None

    @cached_property
    def complaint_of_enter(self) -> str | None:
        """Its message for an unknown key, if the Enter after each legal move brings that too."""
        if not self._legal_replies or not all(self._legal_replies):
            return None
        with self._launcher.probe(self._launcher.courtyard, _UNKNOWN_KEY) as run:
            said = self.said(run.lines) if run.waiting else []
        for line in said[:-1]:
            counts = [_times(line, reply) for reply in self._legal_replies]
            if min(counts) > 0 and max(counts) < _times(line, said) and line not in self._prompts:
                return line
        return None

    @property
    def _prompts(self) -> list[str]:
        return self.before_keys[-1]

    def warning_in(self, lines: list[str], ordinary: set[str]) -> set[str]:
        """What no legal move brings: a new line, or its usual complaint once more than usual."""
        said = self.said(lines)
        if (fresh := news(said, ordinary)) or not (line := self.complaint_of_enter):
            return fresh
        return {line} if _times(line, said) > _times(line, self._legal_replies[0]) else set()

    def is_pausing(self, lines: list[str]) -> bool:
        """True if the prompt has not come back, and Enter can do no harm."""
        said = self.said(lines)
        missing = self.prompt and said and not any(self.prompt in line for line in said)
        return bool(missing) and self._ignores_empty_lines

    @cached_property
    def _ignores_empty_lines(self) -> bool:
        for direction, letter in self._known.winning_keys.items():
            with self._launcher.probe(self._launcher.exit_ahead(direction), letter) as run:
                run.type("")
                return bool(self._launcher.press(run, letter)) and self.has_arrived(run)
        return False

    @cached_property
    def bump_lines(self) -> set[str]:
        """What follows a walk into a wall or an edge, along with the usual lines on the way."""
        lines: set[str] = set()
        for name in ("pillars", "four-gates"):
            maze = self._launcher.style.fitted(Maze.named(name))
            for letter in self._directions.values():
                with self._launcher.probe(maze, letter * 8) as run:
                    lines.update(*map(self.said, self._launcher.replies_to_keys(run)))
        return lines

    @cached_property
    def _quitting(self) -> tuple[str, set[str]]:
        for letter in "qQ":
            with self._launcher.probe(self._launcher.courtyard, "") as run:
                before = len(run.replies)
                self._launcher.press(run, letter)
                if self.leaves_the_game(run):
                    after = (own_words(reply.lines) for reply in run.replies[before:])
                    return letter, {line for lines in after for line in self.said(lines)}
        return "q", set()

    @property
    def quit_key(self) -> str:
        return self._quitting[0]

    @property
    def quit_lines(self) -> set[str]:
        return self._quitting[1] if self._has_quit else set()

    @cached_property
    def everyday_lines(self) -> set[str]:
        """Everything said after a legal move, M or Q: none of it announces a win."""
        return self.after_moves | set(self.said(self._known.map_lines)) | self.quit_lines

    @cached_property
    def announcements(self) -> list[set[str]]:
        """What was new at each win that was seen."""
        found = (news(self.said(lines), self.everyday_lines) for lines in self._known.win_replies)
        return list(filter(None, found))

    @cached_property
    def win_lines(self) -> set[str]:
        return {line for lines in self.announcements for line in lines}

    def has_arrived(self, run: Run) -> bool:
        """Whether the latest reply is how this program behaves on reaching E."""
        if self._known.win_status is not None:
            has_ended = run.ended or (run.linger() and run.ended)
            return has_ended and (self._known.crashes_on_winning or not run.trouble)
        said = self.said(run.lines)
        if not news(said, self.after_moves) and run.linger():
            said = self.said(run.lines)
        if self.win_lines.intersection(said):
            return True
        # Its words at a win may vary.
        if not news(said, self.after_moves | self.bump_lines):
            return False
        if self._never_closes:
            return not self.always_says_something_new
        return self._closes(run, ("", ""))

    @cached_property
    def _never_closes(self) -> bool:
        """It stays open after a win, so closing cannot confirm one."""
        for direction, letter in self._known.winning_keys.items():
            with self._launcher.probe(self._launcher.exit_ahead(direction), letter * 2) as run:
                return not self._closes(run, ("", ""))
        return False

    def leaves_the_game(self, run: Run) -> bool:
        """After Q: it ends, perhaps after an "are you sure?", or goes back to its own menu."""
        # An answer first, since Enter alone would mean no. A pause takes any line.
        return self._closes(run, ("y", "", ""))

    def _closes(self, run: Run, answers: tuple[str, ...]) -> bool:
        run.linger()
        if run.waiting and news(self.said(run.lines), self.after_moves):
            for answer in answers:
                if run.waiting and not self.is_at_a_question(run.lines):
                    self._launcher.press(run, answer)
                    run.linger()
        return run.ended or (run.waiting and self.is_at_a_question(run.lines))


def _times(line: str, said: list[str]) -> int:
    """A line may follow a prompt that has no newline."""
    return sum(other.endswith(line) for other in said)


def _novelties(replies: list[list[str]], since: int) -> int:
    """How many replies from that one on hold a line that no earlier reply held."""
    seen: set[str] = set()
    count = 0
    for number, reply in enumerate(replies):
        count += number >= since and not seen.issuperset(reply)
        seen.update(reply)
    return count
