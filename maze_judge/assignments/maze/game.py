"""The `game` of the maze's steps, for anyone's program. Messages are examples, and are not read."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import replace

from maze_judge.spec.failures import Cause

from . import bad_starts, causes, flaws
from .context import MazeContext
from .generated import playing
from .model import OPPOSITE, SMALL_ROOMS, Maze, Place, beside, is_valid
from .player import Action, Event
from .profile import MazeProfile
from .readings import (
    diagnosis,
    endings,
    letter_case,
    line_ends,
    map_requests,
    memory,
    openings,
    refusals,
    walks,
    warnings,
)
from .readings.load_results import Outcome, load_result

_SHORT_WALK = 4


def _assume(is_true: object, mistake: str) -> None:
    if not is_true:
        raise ValueError(f"the scenario is mistaken: {mistake}")


class JudgedGame(MazeContext):
    _generated: Callable[[MazeProfile, Collection[Cause]], None] | None = None

    @property
    def rows(self) -> tuple[str, ...]:
        return self.player.maze.rows

    @property
    def place(self) -> Place:
        return self.player.place

    @property
    def events(self) -> list[str]:
        return [action.event.name.lower().replace("_", "-") for action in self.player.actions]

    # Starting

    def play(self, name: str) -> None:
        self.begin_game(self.style.fitted(Maze.named(name)))

    def play_with_exit_ahead(self) -> None:
        ways = [*self.profile.known.winning_keys, *self.profile.directions, "right"]
        self.begin_game(self.profile.launcher.exit_ahead(ways[0]))

    def start_on(self, name: str) -> None:
        self.choose(name)

    def start_with_size(self, name: str, width: str, height: str) -> None:
        self.start_badly(bad_starts.of_size(self.style, Maze.named(name), width, height))

    def start_with_a_row_fewer(self, name: str) -> None:
        shorter = (replace(bad, height=bad.height - 1) for bad in flaws.bad_files(name))
        self.start_badly(*(bad_starts.of_file(self.style, bad) for bad in shorter))

    def start_with(self, arguments: str) -> None:
        self.start_badly(bad_starts.of_commands(self.style)[arguments])

    def start_on_no_file(self, what: str) -> None:
        self.start_badly(bad_starts.of_no_file(self.style, what))

    def start_on_strays(self) -> None:
        self.start_badly(*bad_starts.of_strays(self.style))

    def start_on_everything_bad(self) -> None:
        self.start_badly(*bad_starts.of_every_kind(self.style, self.profile.edition.sized))

    def play_random_games(self) -> None:
        self._generated = playing.play_random_games

    def start_on_random_faults(self) -> None:
        self._generated = playing.start_on_flawed_mazes

    # Typing

    def step(self, direction: str) -> None:
        self.player.step(direction)

    def go(self, directions: Iterable[str]) -> None:
        self.player.go(directions)

    def go_to(self, goal: Place) -> None:
        self.player.go_to(goal)

    def go_on_one_line(self, directions: list[str]) -> None:
        place = self.player.place
        self.player.require(directions)
        for direction in directions:
            place = self.player.maze.after(place, direction)
        self.player.do(Action("".join(map(self.profile.key, directions)), Event.SEVERAL, place))

    def take_a_short_walk(self) -> None:
        self.player.go(self.profile.messages.stroll[:_SHORT_WALK] or ["right"])

    def step_away_and_back(self) -> None:
        working = self.profile.directions
        away = next((way for way in working if OPPOSITE[way] in working), "right")
        self.player.go([away, OPPOSITE[away]])

    def walk_into(self, direction: str, obstacle: str) -> None:
        if obstacle == "edge" and {causes.GAPS, causes.ROW_ENDS}.intersection(self.charged):
            # A program that cannot manage gaps in the border may still let S stand in it.
            room = self.style.fitted(SMALL_ROOMS["square"])
            place = room.height // 2, room.width // 2
            while room.at(beside(place, direction)):
                place = beside(place, direction)
            self.begin_game(room.with_start(place))
        while self.player.maze.is_open(beside(self.place, direction)):
            self.go([direction])
        self.go([direction])

    def look(self) -> None:
        self.player.look()

    def quit(self) -> None:
        endings.press_quit(self.player)

    def type(self, line: str) -> None:
        self.player.type_key(line)

    def end_input(self) -> None:
        endings.end_the_input(self.player)

    # Checking

    def expect_no_question(self) -> None:
        _assume(is_valid(self.name), f"{self.name} is not a valid maze")
        openings.expect_no_question(self.profile, Maze.named(self.name))

    def expect_playable(self) -> None:
        _assume(is_valid(self.name), f"{self.name} is not a valid maze")
        if (unplayable := self.profile.unplayable) and self.name == "square":  # charged once
            self.refer(unplayable.doubt)
            raise unplayable.failure
        walks.expect_playable(self.player)

    def expect_same_play(self, name: str) -> None:
        _assume(Maze.named(self.name) == Maze.named(name), f"{self.name} is another maze")
        line_ends.expect_same_play(self.play_as_saved(), Maze.named(name))

    def expect_refusal(self, message: str) -> None:
        refusals.expect_refusal(self.profile, self.refusable)

    def expect_explanation(self, message: str) -> None:
        refusals.expect_explanation(self.profile, self.refusable[0])

    def expect_clean_refusals(self) -> None:
        _assume(not is_valid(self.name), f"{self.name} is a valid maze")
        refusals.expect_clean_refusals(self.profile, self.refusable)

    def expect_no_harm(self) -> None:
        _assume(self.is_playing or self.name or self._bad_starts, "the game has not been started")
        if not self.is_playing:
            refusals.expect_no_harm(self.profile, self.refusable[0])
        elif self.player.actions:
            walks.expect_no_later_crash(self.player)
        else:
            diagnosis.expect_game_on(self.player)

    def expect_status(self, meaning: str) -> None:
        """The edition sets the statuses. To a program that takes no size, one is a maze's fault."""
        if meaning == "success":
            endings.expect_status_of_win(self.player)
        else:
            meaning = "maze" if meaning == "size" else meaning
            refusals.expect_status_of_refusal(self.profile, self.refusable[0], meaning)

    def expect_status_of_any_refusal(self, meaning: str, must_refuse: bool) -> None:
        _assume(meaning != "success", "a refusal is no success")
        if load_result(self.profile, self.refusable[0].start).outcome is not Outcome.PLAYED:
            self.expect_status(meaning)

    def expect_in_place(self) -> None:
        diagnosis.expect_in_place(self.player)

    def expect_map(self) -> None:
        map_requests.expect_map(self.player)

    def expect_hidden_map(self, after_any: bool) -> None:
        map_requests.expect_hidden_map(self.player, after_any)

    def expect_warning(self, message: str) -> None:
        warnings.expect_warning(self.player)

    def expect_no_complaint(self) -> None:
        warnings.expect_no_complaint(self.player)

    def expect_win(self, message: str) -> None:
        endings.expect_win(self.player)

    def expect_closing(self) -> None:
        endings.expect_closing(self.player)

    def expect_going_on(self) -> None:
        endings.expect_no_win(self.player)

    def expect_over(self, message: str) -> None:
        endings.expect_over(self.player)

    def expect_both_cases(self, key: str, effect: str) -> None:
        players = {key: self.player, key.upper(): self.another_game(self.player.maze)}
        letter_case.expect_both_cases(players, effect)

    def expect_rules_kept(self) -> None:
        _assume(self._generated, "no random mazes have been chosen")
        if self._generated:
            self._generated(self.profile, self.charged)

    def expect_clean_memory(self, leaks: bool) -> None:
        _assume(self._generated, "no random mazes have been chosen")
        memory.expect_clean_memory(self.profile, self.charged, leaks)
