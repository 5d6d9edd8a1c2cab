"""The game that the stand-in plays: correct, in any of several manners, or with a fault."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal

from maze_judge.assignments.maze.model import LARGEST, SMALLEST, Maze, Place

from .mazes import defects, has_route, read_maze

_STEPS = {"w": (-1, 0), "a": (0, -1), "s": (1, 0), "d": (0, 1)}
ARGUMENT_ERRORS = ("no_args", "arg_count", "bad_dims")
FILE_ERRORS = ("missing", "unreadable")


@dataclass(frozen=True)
class Style:
    """The ways in which correct programs differ."""

    keys: Literal["line", "each", "first"] = "line"  # what it makes of several keys on a line
    opening_map: Literal["", "X", "S"] = ""
    left_start: Literal["S", " "] = "S"
    spaced: bool = False
    closing_map: bool = False


@dataclass(frozen=True)
class Bugs:
    """What a faulty program does differently. The defaults are a correct one."""

    overlooks: tuple[str, ...] = ()  # situations that it should refuse, and plays
    crashes_on: tuple[str, ...] = ()
    mute_on: tuple[str, ...] = ()
    ends_on: tuple[str, ...] = ()
    smallest: int = SMALLEST
    largest: int = LARGEST
    refuses: Literal["", "oblong", "all"] = ""
    ignores_keys: str = ""
    swapped: str = ""  # two keys that do each other's work
    stride: int = 1
    through_walls: bool = False
    solid: str = ""  # a square that it takes for a wall
    start_shifted: bool = False
    map_shows: Literal["player", "start", "nobody"] = "player"
    map_after_moves: bool = False
    never_wins: bool = False
    plays_on_after_win: bool = False


@dataclass(frozen=True)
class File:
    state: Literal["read", "missing", "folder", "unreadable"]
    content: bytes = b""


@dataclass(frozen=True)
class Launch:
    """A command line, understood."""

    sized: bool  # whether this program takes a width and a height
    arguments: tuple[str, ...]
    file: File


@dataclass(frozen=True)
class Event:
    kind: str  # a situation, or "refused", "opening" or "crash"
    key: str = ""
    picture: str = ""
    silent: bool = False


def refusals(launch: Launch, bugs: Bugs) -> list[str]:
    """Every reason to refuse, as situations. A faulty program may go on to meet another."""
    count, wanted = len(launch.arguments), 3 if launch.sized else 1
    if count != wanted and (reason := "arg_count" if count else "no_args") not in bugs.overlooks:
        return [reason]
    size = launch.arguments[1:3] if launch.sized else ()
    sensible = all(re.fullmatch(r"[0-9]{1,9}", n) for n in size)
    within = sensible and all(bugs.smallest <= int(n) <= bugs.largest for n in size)
    if launch.file.state != "read":
        unread = "missing" if launch.file.state == "missing" else "unreadable"
        return [unread] if within or "bad_dims" in bugs.overlooks else ["bad_dims"]
    maze = read_maze(launch.file.content)
    found = [d.situation for d in defects(maze) if d.situation not in ("small", "large")]
    sides = (maze.width, maze.height) if maze.rows else ()
    found += ["small"] if any(side < bugs.smallest for side in sides) else []
    found += ["large"] if any(side > bugs.largest for side in sides) else []
    true_size = sensible and tuple(map(int, size)) == sides
    if size and not true_size and "bad_dims" not in bugs.overlooks:
        if not within and not {"small", "large", "empty"} & set(found):
            return ["bad_dims"]
        found += ["bad_dims"] if not found else []
    found = [situation for situation in found if situation not in bugs.overlooks]
    if not found and maze.rows:
        fussy = {"": False, "all": True, "oblong": len(set(sides)) > 1}
        found += ["valid"] if fussy[bugs.refuses] else []
    return found


class Game:
    """`opening` is what happens at the start, and `enter` gives what comes of each line."""

    def __init__(self, launch: Launch, style: Style, bugs: Bugs) -> None:
        self._style, self._bugs = style, bugs
        self.refused = refusals(launch, bugs)
        self.crashed = any(reason in bugs.crashes_on for reason in self.refused)
        self.over = bool(self.refused)
        if self.refused:
            mute = any(reason in bugs.mute_on for reason in self.refused)
            self.opening = [Event("crash") if self.crashed else Event("refused", silent=mute)]
            return
        self._maze = read_maze(launch.file.content)
        y, x = self._maze.start if any("S" in row for row in self._maze.rows) else (0, 0)
        self._start = self._place = (y, x + bugs.start_shifted)
        self.opening = [Event("valid")]
        if style.opening_map:
            self.opening.append(Event("opening", picture=self._picture(style.opening_map == "X")))

    def enter(self, line: str) -> list[Event]:
        typed = line.strip()
        if self._style.keys == "each" and typed:
            keys = [key for key in typed if key != " "]
        else:
            keys = [typed[:1] if self._style.keys == "first" else typed]
        return [event for key in keys if not self.over for event in self._press(key)]

    def _press(self, key: str) -> list[Event]:
        bugs, letter = self._bugs, key.lower()
        if len(key) != 1 or letter not in "wasdmq" or key in bugs.ignores_keys:
            return [self._happen("bad_key" if key else "blank", key)]
        if letter == "q":
            self.over = True
            return [self._happen("quit", key)]
        if letter == "m":
            return [Event("map", key, self._picture(True))]
        if letter in bugs.swapped:
            letter = bugs.swapped.replace(letter, "")
        kind = self._walk(_STEPS[letter])
        events = [self._happen(kind, key)]
        if kind == "win":
            self.over = not bugs.plays_on_after_win
            events.insert(0, Event("move", key))
        if (bugs.map_after_moves and kind != "win") or (self._style.closing_map and self.over):
            events.append(Event("opening", picture=self._picture(True)))
        return events

    def _walk(self, step: Place) -> str:
        bugs = self._bugs
        for stride in range(bugs.stride):
            target = self._place[0] + step[0], self._place[1] + step[1]
            cell = self._at(target)
            if not cell or (cell == "#" and not bugs.through_walls) or cell == bugs.solid:
                return "move" if stride else "wall" if cell else "edge"
            self._place = target
            if cell == "E" and not bugs.never_wins:
                return "win"
        return "move"

    def _at(self, place: Place) -> str:
        y, x = place
        return self._maze.rows[y][x : x + 1] if 0 <= y < self._maze.height and x >= 0 else ""

    def _happen(self, kind: str, key: str) -> Event:
        if kind in self._bugs.crashes_on:
            self.over = self.crashed = True
            return Event("crash", key)
        self.over |= kind in self._bugs.ends_on
        return Event(kind, key, silent=kind in self._bugs.mute_on)

    def _picture(self, with_player: bool) -> str:
        maze: Maze = self._maze
        if with_player and self._bugs.map_shows != "nobody":
            maze = Maze(tuple(row.replace("S", self._style.left_start) for row in maze.rows))
            place = self._start if self._bugs.map_shows == "start" else self._place
            maze = maze.with_character(place, "X") if self._at(place) else maze
        gap = " " if self._style.spaced else ""
        return "".join(gap.join(row) + gap + "\n" for row in maze.rows)


@dataclass(frozen=True)
class Play:
    """A whole game: the events at the start, and then after each line that it read."""

    turns: tuple[tuple[Event, ...], ...]
    refused: tuple[str, ...]
    over: bool
    crashed: bool

    @property
    def events(self) -> list[Event]:
        return [event for turn in self.turns for event in turn]

    @cached_property
    def kinds(self) -> set[str]:
        return {event.kind for event in self.events}

    @property
    def situations(self) -> set[str]:
        if self.refused:
            return set(self.refused)
        keys = [e.key for e in self.events if e.key and e.kind != "bad_key"]
        return (self.kinds - {"opening"}) | {"upper" if k.isupper() else "lower" for k in keys}


@lru_cache(maxsize=256)
def play(launch: Launch, lines: tuple[str, ...], style: Style, bugs: Bugs) -> Play:
    game = Game(launch, style, bugs)
    turns = [tuple(game.opening)]
    for line in lines:
        if game.over:
            break
        turns.append(tuple(game.enter(line)))
    return Play(tuple(turns), tuple(game.refused), game.over, game.crashed)


def is_unsolvable(launch: Launch) -> bool:
    maze = read_maze(launch.file.content)
    return launch.file.state == "read" and not defects(maze) and not has_route(maze)
