"""The steps of the numbered chapters in features/maze. None assumes any wording."""

import re
from collections.abc import Callable

from pytest_bdd import given, parsers, then, when

from maze_judge.assignments.failures import Blocked

from .. import TESTDATA
from .context import MazeContext
from .generated import playing as generated
from .model import LETTERS, OPPOSITE, STEPS, Maze, beside
from .player import Action, Player
from .profile import MazeProfile
from .readings import messages, refusals, witnesses
from .run import MAZE_FILE

DIRECTION = "(?P<direction>up|left|down|right)"
DIRECTIONS = "(?P<directions>(?:up|left|down|right|, )+)"
SIDES = {"above": "up", "left of": "left", "below": "down", "right of": "right"}
SHORT_WALK = 4
Check = Callable[[MazeProfile, int], None]

# Starting


@given(parsers.re(r'I am playing "(?P<maze>.+)"'))
def playing(context: MazeContext, maze: str) -> None:
    context.play(maze)


@when(parsers.re(r'I start the game on "(?P<maze>[^"]+)"'))
def start_on(context: MazeContext, maze: str) -> None:
    context.choose(maze)


@when(parsers.re(r'I start the game on "(?P<maze>.+)" with width (?P<w>\S+) and height (?P<h>\S+)'))
def start_with_size(context: MazeContext, maze: str, w: str, h: str) -> None:
    context.launch(context.profile.edition.command_line(MAZE_FILE, w, h), maze)


@when(parsers.re(r'I start the game on "(?P<maze>.+)" with its width and height swapped'))
def start_swapped(context: MazeContext, maze: str) -> None:
    model = Maze.named(maze)
    start_with_size(context, maze, str(model.height), str(model.width))


@when(parsers.re(r"I start the game with (?P<arguments>[a-z ]+)"))
def start_with(context: MazeContext, arguments: str) -> None:
    whole = context.command_line("square")
    choices = {
        "no arguments": [],
        "only the file": [MAZE_FILE],
        "no height": whole[:-1],
        "an extra argument": [*whole, "7"],
    }
    context.launch(choices[arguments], "square")


@when(parsers.re(r"I start the game on (?P<what>a missing file|a folder)"))
def start_on_no_file(context: MazeContext, what: str) -> None:
    context.launch(
        context.command_line("square", "." if what == "a folder" else "absent.txt"), "square"
    )


# Playing


@when(parsers.re(f"I try going {DIRECTION}"))
def try_going(context: MazeContext, direction: str) -> None:
    context.player.step(direction)


@when(parsers.re(f"I go {DIRECTIONS}"))
def go(context: MazeContext, directions: str) -> None:
    context.player.go(directions.split(", "))


@when("I take a short walk")
def short_walk(context: MazeContext) -> None:
    context.player.go(context.profile.stroll[:SHORT_WALK] or ["right"])


@when("I step away and back")
def away_and_back(context: MazeContext) -> None:
    working = context.profile.directions
    away = next((way for way in working if OPPOSITE[way] in working), "right")
    context.player.go([away, OPPOSITE[away]])


@when(parsers.re(f"I walk {DIRECTION} into the (?:wall|edge)"))
def walk_into(context: MazeContext, direction: str) -> None:
    player = context.player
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
    messages.press_quit(context.player)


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
    player.do(Action("".join(map(context.profile.key, steps)), "bad-input", place))


@when("the input ends")
def input_ends(context: MazeContext) -> None:
    messages.end_the_input(context.player)


@when("I wander through random mazes of every shape and size", target_fixture="generated_games")
def wander() -> Check:
    return generated.play_random_games


@when("I start the game on random mazes that have one fault each", target_fixture="generated_games")
def random_faults() -> Check:
    return generated.offer_flawed_mazes


# What should happen


@then("the game refuses")
def refuses(context: MazeContext) -> None:
    refusals.expect_refusal(context.profile, context.run)


@then("the refusal comes with a message")
def explains(context: MazeContext) -> None:
    refusals.expect_explanation(context.profile, context.run)


@then("the game neither crashes nor hangs")
def no_harm(context: MazeContext) -> None:
    refusals.expect_no_harm(context.profile, context.run)


@then(parsers.re(r'the exit status means "(?P<meaning>\w+)"'))
def exit_status(context: MazeContext, meaning: str) -> None:
    if meaning == "success" and not messages.has_closed(context.player):
        raise Blocked('the game does not end cleanly on E (rule "winning")')
    refusals.expect_status(context.profile, context.run, meaning)


@then("the maze can be played")
def can_be_played(context: MazeContext) -> None:
    witnesses.expect_playable(context.player)


@then(parsers.re(r'it plays just like "(?P<maze>.+)"'))
def plays_like(context: MazeContext, maze: str) -> None:
    witnesses.expect_same_play(context.player, context.play_as_saved(maze))


@then(parsers.re(r"I am (?P<where>at|\d.*) the start"))
def am_placed(context: MazeContext, where: str) -> None:
    place = context.player.maze.start
    for count, side in re.findall(r"(\d+) squares? (above|below|left of|right of)", where):
        down, right = STEPS[SIDES[side]]
        place = place[0] + int(count) * down, place[1] + int(count) * right
    assert place == context.player.place, "the scenario and the suite's model disagree"
    witnesses.expect_in_place(context.player)


@then(parsers.re("I am still (?:at the edge|where I walked to)"))
def am_still_there(context: MazeContext) -> None:
    witnesses.expect_in_place(context.player)


@then(parsers.re("the map shows me (?:at the start|where I walked to)"))
def map_shows_me(context: MazeContext) -> None:
    witnesses.expect_map(context.player)


@then(parsers.re("the map was not shown after (?P<which>every|any) move"))
def map_not_shown(context: MazeContext, which: str) -> None:
    shown = witnesses.maps_shown(context.player)
    if all(shown) if which == "every" else any(shown):
        reason = f"it showed the map, unasked, after {sum(shown)} of {len(shown)} moves"
        raise context.player.verdict(reason, "no map until M is pressed")


@then("I am warned")
def am_warned(context: MazeContext) -> None:
    messages.expect_warning(context.player)


@then("I have won")
def have_won(context: MazeContext) -> None:
    messages.expect_win(context.player)


@then("the game goes on")
def goes_on(context: MazeContext) -> None:
    messages.expect_no_win(context.player)


@then("the game is over")
def is_over(context: MazeContext) -> None:
    messages.expect_over(context.player)


@then(parsers.re(r'"(?P<small>.)" and "(?P<capital>.)" both (?P<effect>.+)'))
def both_cases(context: MazeContext, small: str, capital: str, effect: str) -> None:
    def works(player: Player, letter: str) -> bool:
        if effect == "quit":
            messages.press_quit(player, letter)
            return messages.is_over(player)
        if effect == "show the map":
            player.look(letter)
            return witnesses.latest_picture(player) is not None
        player.step(effect.removeprefix("go "), letter)
        return witnesses.is_in_place(player)

    players = {small: context.player, capital: context.play_again()}
    failing = [letter for letter, player in players.items() if not works(player, letter)]
    if len(failing) == len(players):
        rule = {"quit": "quitting", "show the map": "map"}.get(effect, "moving")
        raise Blocked(f'neither "{small}" nor "{capital}" works (rule "{rule}")')
    if failing:
        reason = f'"{failing[0]}" does not {effect}, though "{failing[0].swapcase()}" does'
        raise players[failing[0]].verdict(reason, "both cases do the same")


@then("every game follows the rules")
def follows_rules(context: MazeContext, generated_games: Check) -> None:
    generated_games(context.profile, context.profile.seed)
