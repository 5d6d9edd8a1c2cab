"""One visit: the menu, setting up each game, and playing it."""

import contextlib
import functools
import random
from dataclasses import dataclass

from rich.text import Text

from .. import answers
from ..command import LEVELS
from ..console import Console
from ..scoreboard import DRAWN, LOST, WON, Scoreboard
from . import density, screen
from .computer import aim
from .entries import BackToMenuError, ask, ask_in_game, ask_shot, read_placing
from .fleets import BOAT, CLASSIC_FLEET, Fleet, random_fleet
from .rules import CLASSIC, COMPUTER, DUEL, HUNT, HUNT_SHIPS, MODES, RANKS, Ending, State, step

HUNT_SIZES = answers.whole_number(5, 20)
_OUTCOMES = {Ending.WIN: WON, Ending.LOSS: LOST, Ending.DRAW: DRAWN}
_MENU = (
    "1  Duel     one-square ships; both sides fire every round",
    "2  Hunt     one ocean, five ships, seven turns each",
    "3  Classic  five ships on a sea of 10 by 10",
    "",
    "R  Rules    S  Scores    N  Name    Q  Quit",
)


@dataclass
class Visit:
    """What is None is asked for."""

    console: Console
    scoreboard: Scoreboard
    dice: random.Random
    name: str | None
    rank: str | None
    size: int | None
    level: str | None

    @property
    def _player(self) -> str:
        return self.name or "Player"

    def run(self, mode: str | None) -> None:
        while (choice := mode or self._menu()) != "quit":
            mode = None
            with contextlib.suppress(BackToMenuError):
                if choice in MODES:
                    self._series(choice)
                elif choice == "rules":
                    self.console.show_until_enter(screen.RULES)
                elif choice == "scores":
                    self.scoreboard.show()
                else:
                    self.name = self.console.ask("Your name:", answers.name)

    def _menu(self) -> str:
        title = Text.assemble(("BATTLESHIPS", "bold"), f"   Playing as {self._player}")
        self.console.show([title, "", *_MENU])
        choices = (*MODES, "rules", "scores", "name", "quit")
        return self.console.ask("Choose:", answers.one_of(choices, numbered=len(MODES)))

    def _series(self, mode: str) -> None:
        """Games of one kind, for as long as the player wants another."""
        setting = self._setting(mode)
        while True:
            state = self._battle(
                self._launch(mode, setting), setting if mode == CLASSIC else "easy"
            )
            assert state.ending
            self.scoreboard.record(f"{mode} {setting}", self._player, _OUTCOMES[state.ending])
            self.console.show(screen.battle(state, self._player))
            if not ask(self.console, "Play again? (Y/N)", answers.yes):
                return

    def _setting(self, mode: str) -> str:
        """The rank, the size or the level."""
        console = self.console
        if mode == DUEL:
            if not self.rank:
                console.show(screen.ranks())
            return self.rank or ask(console, "Your rank:", answers.one_of(tuple(RANKS)))
        if mode == HUNT:
            if not (self.name and self.size):
                console.show(screen.RULES_OF[HUNT])
            self.name = self.name or console.ask("Your name:", answers.name)
            return str(self.size or ask(console, "Grid size, 5 to 20:", HUNT_SIZES))
        if self.level:
            return self.level
        console.show(screen.RULES_OF[CLASSIC])
        # Here m is for medium, so it cannot be for the menu.
        return console.ask(
            "Level: easy, medium or hard [medium]:", answers.one_of(LEVELS, "medium")
        )

    def _launch(self, mode: str, setting: str) -> State:
        if mode == DUEL:
            size, ships = RANKS[setting]
            enemy, own = (random_fleet(size, [BOAT] * ships, self.dice) for _ in range(2))
        elif mode == HUNT:
            size = int(setting), int(setting)
            enemy = own = random_fleet(size, [BOAT] * HUNT_SHIPS, self.dice)
        else:
            size = density.SIZE
            enemy, own = random_fleet(size, CLASSIC_FLEET, self.dice), self._own_fleet()
        return State(mode, size, (enemy, own))

    def _own_fleet(self) -> Fleet:
        size, fleet = density.SIZE, Fleet()
        self.console.show(screen.placing(size, fleet))
        prompt = "Place your ships at random or by hand? (R/H) [R]:"
        if ask(self.console, prompt, answers.one_of(("random", "hand"), "random")) == "random":
            return random_fleet(size, CLASSIC_FLEET, self.dice)
        for design in CLASSIC_FLEET:
            self.console.show(screen.placing(size, fleet))
            prompt = "{}, {} squares (such as C2 across or C2 down):".format(*design)
            read = functools.partial(read_placing, fleet, design, size)
            fleet = (ask_in_game if fleet else ask)(self.console, prompt, read)
        return fleet

    def _battle(self, state: State, level: str) -> State:
        while not state.ending:
            if state.turn == COMPUTER:
                square = aim(level, state.size, state.known_to(COMPUTER), self.dice)
            else:
                self.console.show(screen.battle(state, self._player))
                square = ask_shot(self.console, state, self._player)
            state, _ = step(state, square)
        return state
