"""One full-screen game: the maze's own state machine, with undo, hints, fog and a clock."""

from dataclasses import dataclass, replace
from enum import Enum

from maze.game import Event, State, begin, step
from maze.grid import WALL, Direction, Maze, Place, shortest_route

Aid = Enum("Aid", "UNDO HINT")
Remark = Enum("Remark", "NOTHING_TO_UNDO NO_ROUTE")


@dataclass(frozen=True)
class Expedition:
    history: tuple[State, ...]
    seen: frozenset[Place]
    fewest: int | None
    hint: Direction | None = None
    hints: int = 0
    began: float | None = None  # the clock starts at the first move
    ended: float | None = None

    @property
    def state(self) -> State:
        return self.history[-1]

    def seconds(self, now: float) -> float:
        return 0 if self.began is None else (now if self.ended is None else self.ended) - self.began


def set_out(maze: Maze) -> Expedition:
    state = begin(maze)
    route = shortest_route(maze, state.place)
    return Expedition((state,), _in_sight(maze, state.place), len(route) if route else None)


def advance(
    trip: Expedition, command: Direction | Aid, now: float
) -> tuple[Expedition, Event | Remark | None]:
    if trip.state.ending:
        return trip, None
    if command is Aid.UNDO:
        if len(trip.history) == 1:
            return trip, Remark.NOTHING_TO_UNDO
        return replace(trip, history=trip.history[:-1], hint=None), None
    if isinstance(command, Aid):
        route = shortest_route(trip.state.maze, trip.state.place)
        if not route:
            return trip, Remark.NO_ROUTE
        return replace(trip, hint=route[0], hints=trip.hints + (trip.hint is None)), None
    state, event = step(trip.state, command)
    if state.place == trip.state.place:
        return trip, event
    return replace(
        trip,
        history=(*trip.history, state),
        seen=trip.seen | _in_sight(state.maze, state.place),
        hint=None,
        began=now if trip.began is None else trip.began,
        ended=now if state.ending else None,
    ), event


def _in_sight(maze: Maze, origin: Place) -> frozenset[Place]:
    """Along each corridor as far as a wall, and the squares on either side."""
    corridors = []
    for direction in Direction:
        place = origin
        while maze.at(place) not in (WALL, None):
            corridors.append(place)
            place = direction.of(place)
    near = (-1, 0, 1)
    return frozenset((y + dy, x + dx) for y, x in corridors for dy in near for dx in near)
