"""The rules of all three games, with no input or output.

The player fires first and the sides alternate. A refused shot changes nothing. In the hunt,
both sides fire at one fleet in one ocean.
"""

from dataclasses import dataclass, replace
from enum import Enum

from .fleets import Fleet, Size, Square

PLAYER, COMPUTER = 0, 1
DUEL, HUNT, CLASSIC = MODES = ("duel", "hunt", "classic")
RANKS = {"midshipman": ((5, 3), 1), "captain": ((10, 5), 3), "admiral": ((20, 5), 5)}
HUNT_SHIPS, HUNT_TURNS = 5, 7

Event = Enum("Event", "MISS HIT SUNK OFF_BOARD REPEAT OVER")
Ending = Enum("Ending", "WIN LOSS DRAW")


@dataclass(frozen=True)
class Shot:
    """All that the side which fired is told."""

    square: Square
    hit: bool
    sunk: str | None = None


@dataclass(frozen=True)
class State:
    mode: str
    size: Size
    targets: tuple[Fleet, Fleet]  # what each side fires at
    shots: tuple[Shot, ...] = ()

    @property
    def turn(self) -> int:
        return len(self.shots) % 2

    def known_to(self, side: int) -> tuple[Shot, ...]:
        """The shots in the sea that the side fires at."""
        return self.shots if self.mode == HUNT else self.shots[side::2]

    def hits(self, side: int) -> int:
        return sum(shot.hit for shot in self.shots[side::2])

    def left_to_sink(self, side: int) -> int:
        return len(self.targets[side]) - sum(bool(shot.sunk) for shot in self.known_to(side))

    @property
    def ending(self) -> Ending | None:
        """From the player's side."""
        all_sunk = not (self.left_to_sink(PLAYER) and self.left_to_sink(COMPUTER))
        out_of_turns = self.mode == HUNT and len(self.shots) == 2 * HUNT_TURNS
        reply_is_due = self.mode == DUEL and self.turn == COMPUTER
        if reply_is_due or not (all_sunk or out_of_turns):
            return None
        lead = self.hits(PLAYER) - self.hits(COMPUTER)
        return Ending.WIN if lead > 0 else Ending.LOSS if lead < 0 else Ending.DRAW


def step(state: State, square: Square) -> tuple[State, Event]:
    if state.ending:
        return state, Event.OVER
    if not all(0 <= index < side for index, side in zip(square, state.size, strict=True)):
        return state, Event.OFF_BOARD
    tried = {shot.square for shot in state.known_to(state.turn)}
    if square in tried:
        return state, Event.REPEAT
    shot = report(state.targets[state.turn], tried, square)
    event = Event.SUNK if shot.sunk else Event.HIT if shot.hit else Event.MISS
    return replace(state, shots=(*state.shots, shot)), event


def report(fleet: Fleet, tried: set[Square], square: Square) -> Shot:
    for ship in fleet:
        if square in ship.squares:
            return Shot(square, True, ship.name if ship.squares - tried == {square} else None)
    return Shot(square, False)
