"""Steps that play the game, and that say what should happen in it."""

import re
from collections.abc import Callable, Collection

from pytest_bdd import given, parsers, then, when

from maze_judge.assignments.failures import Blocked, Cause

from ... import TESTDATA
from .. import causes
from ..context import MazeContext
from ..generated import playing as generated
from ..model import LETTERS, OPPOSITE, SMALL_ROOMS, STEPS, Maze, beside
from ..player import Action, Deed, Player
from ..profile import MazeProfile
from ..readings import diagnosis, endings, messages, showing, witnesses

DIRECTION = "(?P<direction>up|left|down|right)"
DIRECTIONS = "(?P<directions>(?:up|left|down|right|, )+)"
SIDES = {"above": "up", "left of": "left", "below": "down", "right of": "right"}
SHORT_WALK = 4
Check = Callable[[MazeProfile, Collection[Cause]], None]


@given(parsers.re(r'I am playing "(?P<maze>.+)"'))
def playing(context: MazeContext, maze: str) -> None:
    context.play(context.dialect.fitted(Maze.named(maze)))


@given("the exit is two steps ahead")
def exit_ahead(context: MazeContext) -> None:
    profile = context.profile
    direction = next(iter([*profile.known.winning_keys, *profile.directions, "right"]))
    context.play(profile.launcher.exit_ahead(direction))


@when("I walk on to the exit")
def walk_on(context: MazeContext) -> None:
    """Even with keys that are not known to work, so that a game which is never won is seen."""
    player = context.player
    for direction in player.maze.route(player.place, player.maze.exit) or ():
        player.step(direction)


@when(parsers.re(f"I try going {DIRECTION}"))
def try_going(context: MazeContext, direction: str) -> None:
    context.player.step(direction)


@when(parsers.re(f"I go {DIRECTIONS}"))
def go(context: MazeContext, directions: str) -> None:
    context.player.go(directions.split(", "))


@when("I take a short walk")
def short_walk(context: MazeContext) -> None:
    context.player.go(context.profile.speech.stroll[:SHORT_WALK] or ["right"])


@when("I step away and back")
def away_and_back(context: MazeContext) -> None:
    working = context.profile.directions
    away = next((way for way in working if OPPOSITE[way] in working), "right")
    context.player.go([away, OPPOSITE[away]])


@when(parsers.re(f"I walk {DIRECTION} into the (?P<obstacle>wall|edge)"))
def walk_into(context: MazeContext, direction: str, obstacle: str) -> None:
    player = context.player
    if obstacle == "edge" and {causes.GAPS, causes.ROW_ENDS}.intersection(context.charged):
        # A program that cannot manage gaps in the border may still let S stand in it.
        room = context.dialect.fitted(SMALL_ROOMS["square"])
        place = room.height // 2, room.width // 2
        while room.at(beside(place, direction)):
            place = beside(place, direction)
        player = context.play(room.with_start(place))
    while player.maze.is_open(beside(player.place, direction)):
        player.go([direction])
    player.go([direction])


@when(parsers.re(f"I step {DIRECTION} onto the exit"))
def step_onto_exit(context: MazeContext, direction: str) -> None:
    context.player.go_to(beside(context.player.maze.exit, OPPOSITE[direction]))
    context.player.go([direction])


@when("I follow the shortest route")
def follow_route(context: MazeContext) -> None:
    context.player.go_to(context.player.maze.exit)


@when(parsers.re(r'I type the keys in "(?P<name>.+)"'))
def type_input_file(context: MazeContext, name: str) -> None:
    directions = {letter: action for action, letter in LETTERS.items()}
    keys = (TESTDATA / "inputs" / f"{name}.txt").read_text().split()
    context.player.go(directions[key] for key in keys)


@when("I ask for the map")
def ask_for_map(context: MazeContext) -> None:
    context.player.look()


@when("I quit")
def quit_game(context: MazeContext) -> None:
    endings.press_quit(context.player)


@when(parsers.re(r'I type "(?P<text>.+)"'))
def type_text(context: MazeContext, text: str) -> None:
    context.player.type(text)


@when(parsers.re(r"I enter (?:an empty line|a line of (?P<length>\d+) letters)"))
def enter_odd_line(context: MazeContext, length: str | None) -> None:
    context.player.type("g" * int(length or 0))


@when(parsers.re(f"I type {DIRECTIONS} on one line"))
def type_on_one_line(context: MazeContext, directions: str) -> None:
    player, steps = context.player, directions.split(", ")
    player.require(steps)
    place = player.place
    for direction in steps:
        place = player.maze.after(place, direction)
    player.do(Action("".join(map(context.profile.key, steps)), Deed.RUSH, place))


@when("the input ends")
def input_ends(context: MazeContext) -> None:
    endings.end_the_input(context.player)


@when("I wander through random mazes of every shape and size", target_fixture="generated_games")
def wander() -> Check:
    return generated.play_random_games


@when("I start the game on random mazes that have one fault each", target_fixture="generated_games")
def random_faults() -> Check:
    return generated.offer_flawed_mazes


@then(parsers.re(r"I am (?P<where>at|\d.*) the start"))
def am_placed(context: MazeContext, where: str) -> None:
    place = context.player.maze.start
    for count, side in re.findall(r"(\d+) squares? (above|below|left of|right of)", where):
        down, right = STEPS[SIDES[side]]
        place = place[0] + int(count) * down, place[1] + int(count) * right
    assert place == context.player.place, "the scenario and the suite's model disagree"
    diagnosis.expect_in_place(context.player)


@then(parsers.re("I am still (?:at the edge|where I walked to)"))
def am_still_there(context: MazeContext) -> None:
    diagnosis.expect_in_place(context.player)


@then(parsers.re("the map shows me (?:at the start|where I walked to)"))
def map_shows_me(context: MazeContext) -> None:
    showing.expect_map(context.player)


@then(parsers.re("the map was not shown after (?P<which>every|any) move"))
def map_not_shown(context: MazeContext, which: str) -> None:
    showing.expect_hidden_map(context.player, after_any=which == "any")


@then("I am warned")
def am_warned(context: MazeContext) -> None:
    messages.expect_warning(context.player)


@then("no move was answered like an unknown key")
def no_complaint(context: MazeContext) -> None:
    messages.expect_no_complaint(context.player)


@then("I have won")
def have_won(context: MazeContext) -> None:
    endings.expect_win(context.player)


@then("the game closes")
def closes(context: MazeContext) -> None:
    endings.expect_closing(context.player)


@then("the game goes on")
def goes_on(context: MazeContext) -> None:
    endings.expect_no_win(context.player)


@then("the game is over")
def is_over(context: MazeContext) -> None:
    endings.expect_over(context.player)


@then(parsers.re(r'"(?P<small>.)" and "(?P<capital>.)" both (?P<effect>.+)'))
def both_cases(context: MazeContext, small: str, capital: str, effect: str) -> None:
    def works(player: Player, letter: str) -> bool:
        if effect == "quit":
            endings.press_quit(player, letter)
            return endings.has_left(player)
        if effect == "show the map":
            player.look(letter)
            return witnesses.latest_picture(player) is not None
        player.step(effect.removeprefix("go "), letter)
        return bool(witnesses.locate(player).in_place)

    players = {small: context.player, capital: context.another_game(context.player.maze)}
    failing = [letter for letter, player in players.items() if not works(player, letter)]
    if len(failing) == len(players):
        raise Blocked(f'One of "{small}" and "{capital}" must {effect} first')
    for letter in failing:
        reason = f'You typed "{letter}", and it did not {effect}, though "{letter.swapcase()}" does'
        raise players[letter].verdict(causes.ONE_CASE, reason, "the same for both")


@then("every game follows the rules")
def follows_rules(context: MazeContext, generated_games: Check) -> None:
    generated_games(context.profile, context.charged)
