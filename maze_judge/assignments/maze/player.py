"""Plays one game, keeping track of where the rules put the player."""

import enum
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Self

from maze_judge.running.evidence import Evidence
from maze_judge.spec.failures import Blocked, Cause, Failure, Unmet

from . import causes
from .evidence import evidence_of
from .model import LETTERS, STEPS, Maze, Place, beside
from .profile import MazeProfile

_MOST_AHEAD = 60  # a map after each of these is still no flood
_KEY_FAULTS = (causes.NEVER_AT_START, causes.CANNOT_MOVE, causes.DEAD_KEY, causes.WRONG_MOVE)


class Event(enum.Enum):
    """What a key is meant to do, and how a reason tells of it."""

    MOVE = "You walked {direction}"
    WALL = "You walked {direction} into a wall"
    EDGE = "You walked {direction} into the edge"
    EXIT = "You walked {direction} onto E"
    LOOK = 'You typed "{text}" for the map'
    QUIT = 'You typed "{text}" to quit'
    SLIP = "You typed {line}"
    SEVERAL = 'You typed "{text}" on one line'
    END_OF_INPUT = "You ended the input with Ctrl-D"


def event_of(maze: Maze, place: Place, direction: str) -> Event:
    return _EVENTS.get(maze.at(beside(place, direction)), Event.MOVE)


_EVENTS = {"#": Event.WALL, None: Event.EDGE, "E": Event.EXIT}
_MAY_PAUSE = (Event.WALL, Event.EDGE, Event.LOOK, Event.SLIP, Event.SEVERAL)


@dataclass(frozen=True)
class Action:
    text: str
    event: Event
    place: Place  # where it should leave the player
    direction: str = ""

    @property
    def told(self) -> str:
        line = f'"{self.text}"' if self.text else "an empty line"
        line = f"a line of {len(self.text)} letters" if len(self.text) > 20 else line
        return self.event.value.format(direction=self.direction, text=self.text, line=line)


def move(maze: Maze, place: Place, direction: str, letter: str) -> Action:
    return Action(letter, event_of(maze, place, direction), maze.after(place, direction), direction)


class Repeat(Blocked):
    """A fault that an earlier scenario has been charged for."""

    def as_failure(self) -> Failure:
        return Failure(self.reason, self.expected, self.evidence, cause=self.cause)


class Player:
    def __init__(
        self, profile: MazeProfile, maze: Maze, charged: Collection[Cause] = (), file: bytes = b""
    ) -> None:
        self.known = profile.known
        self.profile, self.messages = profile, profile.messages
        self.maze = maze
        self.charged = charged  # the causes of the earlier failures that this scenario needs
        self.file = file  # where the maze was saved in a way of its own
        self.actions: list[Action] = []
        self.heard: list[list[str]] = []  # the reply to each action that was typed
        self.run = profile.launcher.begin(maze, file)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.run.close()

    @property
    def place(self) -> Place:
        return self.actions[-1].place if self.actions else self.maze.start

    @property
    def trail(self) -> list[Place]:
        return [self.maze.start, *(action.place for action in self.actions)]

    @property
    def heard_everything(self) -> bool:
        """False if the game stopped before the last action could be typed."""
        return len(self.heard) == len(self.actions)

    def do(self, action: Action) -> None:
        self.actions.append(action)
        if self.run.waiting:
            lines = self.profile.launcher.press(self.run, action.text)
            self.heard.append(lines)
            if action.event in _MAY_PAUSE and self.run.waiting and self.messages.is_pausing(lines):
                self.run.type("")

    def step(self, direction: str, letter: str | None = None) -> None:
        """Press a direction's key, whether or not it is known to work."""
        self.do(move(self.maze, self.place, direction, letter or self.profile.key(direction)))

    def type_ahead(self, actions: Sequence[Action]) -> None:
        """Type many keys a write. Their replies are not heard."""
        for first in range(0, len(actions), _MOST_AHEAD):
            batch = actions[first : first + _MOST_AHEAD]
            self.actions += batch
            if self.run.waiting:
                self.profile.launcher.press_all(self.run, [action.text for action in batch])
                self.heard += [[] for _ in batch]

    def go(self, directions: Iterable[str]) -> None:
        """Walk, in a scenario that takes those keys for granted."""
        for direction in directions:
            self.require([direction])
            self.step(direction)

    def require(self, directions: Iterable[str]) -> None:
        for direction in directions:
            if direction not in self.profile.directions:
                cause = next((one for one in _KEY_FAULTS if one in self.charged), None)
                raise Blocked(f"The key for {direction} must work first", cause=cause)

    def go_to(self, goal: Place) -> None:
        route = self.maze.route(self.place, goal, self.profile.directions)
        self.go(route if route is not None else self.maze.route(self.place, goal) or ())

    def look(self, letter: str | None = None) -> None:
        self.do(Action(letter or self.profile.key("map"), Event.LOOK, self.place))

    def type(self, text: str, event: Event = Event.SLIP) -> None:
        self.do(Action(text, event, self.place))

    def type_key(self, text: str) -> None:
        """The rules follow a key of the game. Any other line is a slip."""
        action = next((name for name, key in LETTERS.items() if key == text.lower()), None)
        if action in STEPS:
            self.step(str(action), text)
        else:
            self.type(text, {"map": Event.LOOK, "quit": Event.QUIT}.get(str(action), Event.SLIP))

    def replay(self, count: int | None = None, maze: Maze | None = None) -> "Player":
        """A fresh game with the first `count` actions, perhaps with the exit moved."""
        twin = Player(self.profile, maze or self.maze, self.charged, b"" if maze else self.file)
        for action in self.actions[:count]:
            twin.do(action)
        return twin

    def evidence(self) -> Evidence:
        return evidence_of(self.run, self.trail[: len(self.heard) + 1])

    def verdict(self, cause: Cause, reason: str, expected: str) -> Unmet:
        """A failure, unless it has been charged already."""
        kind = Repeat if cause in self.charged else Failure
        return kind(reason, expected, self.evidence(), cause=cause)

    def fault(self, cause: Cause, reason: str, expected: str) -> Unmet:
        """The verdict on a fault in play. A new one in a large maze is put down to its size."""
        is_of_size = not self.maze.is_ordinary and cause not in self.charged
        return self.verdict(causes.LARGE_MAZES if is_of_size else cause, reason, expected)
