"""Plays one game, keeping track of where the rules put the player."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from maze_judge.assignments.evidence import Evidence
from maze_judge.assignments.failures import Blocked, Failure, Unmet

from .model import Maze, Place, beside
from .profile import MazeProfile


@dataclass(frozen=True)
class Action:
    text: str
    rule: str  # the rule that says what it should do
    place: Place  # where it should leave the player


class Player:
    def __init__(
        self, profile: MazeProfile, maze: Maze, rule: str, file: bytes | None = None
    ) -> None:
        self.known = profile.known
        self.profile = profile
        self.maze = maze
        self.rule = rule  # the rule being judged
        self.file = file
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
            may_pause = action.rule in ("walls", "edges", "map", "bad-input")
            if may_pause and self.run.waiting and self.profile.is_pausing(lines):
                self.run.type("")

    def step(self, direction: str, letter: str | None = None) -> None:
        """Press a direction's key, whether or not it is known to work."""
        square = self.maze.at(beside(self.place, direction))
        rule = {"#": "walls", None: "edges", "E": "winning"}.get(square, "moving")
        text = letter or self.profile.key(direction)
        self.do(Action(text, rule, self.maze.after(self.place, direction)))

    def go(self, directions: Iterable[str]) -> None:
        """Walk, in a scenario that takes those keys for granted."""
        for direction in directions:
            self.require([direction])
            self.step(direction)

    def require(self, directions: Iterable[str]) -> None:
        for direction in directions:
            if direction not in self.profile.directions:
                raise Blocked(f'this needs the key for {direction}, which fails (rule "moving")')

    def go_to(self, goal: Place) -> None:
        route = self.maze.route(self.place, goal, self.profile.directions)
        self.go(route if route is not None else self.maze.route(self.place, goal) or ())

    def look(self, letter: str | None = None) -> None:
        self.do(Action(letter or self.profile.key("map"), "map", self.place))

    def type(self, text: str, rule: str = "bad-input") -> None:
        self.do(Action(text, rule, self.place))

    def replay(self, count: int | None = None, maze: Maze | None = None) -> "Player":
        """A fresh game with the first `count` actions, perhaps with the exit moved."""
        twin = Player(self.profile, maze or self.maze, self.rule, None if maze else self.file)
        for action in self.actions[:count]:
            twin.do(action)
        return twin

    def evidence(self) -> Evidence:
        return self.run.evidence(self.trail[: len(self.heard) + 1])

    def verdict(self, reason: str, expected: str, causes: Iterable[str] = ()) -> Unmet:
        """A failure, unless one of the other rules that could cause it has failed already."""
        for rule in causes:
            if rule != self.rule and rule in self.profile.failed_rules:
                return Blocked(f'{reason}, after failing rule "{rule}"', expected, self.evidence())
        return Failure(reason, expected, self.evidence())

    def stopped(self, expected: str) -> Unmet:
        """The verdict on a game that is no longer waiting for a key."""
        if not self.heard:
            return self.verdict(f"before any key, it {self.run.fate}", expected, ["valid-mazes"])
        last = self.actions[len(self.heard) - 1]
        key = f'"{last.text[:10]}"' if last.text else "Enter"
        causes = {action.rule for action in self.actions[: len(self.heard)]} - {"moving"}
        causes |= {last.rule}
        return self.verdict(f"after {key}, it {self.run.fate}", expected, sorted(causes))

    def expect_game_on(self, expected: str = "the game goes on") -> None:
        if not self.run.waiting:
            raise self.stopped(expected)
