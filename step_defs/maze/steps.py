"""The steps of the numbered chapters in features/maze. None assumes any wording."""

import re
from collections.abc import Callable

from pytest_bdd import given, parsers, then, when

from maze_judge.assignments.failures import Blocked
from maze_judge.assignments.run import MAZE_FILE

from .. import TESTDATA
from .context import MazeContext
from .generated import playing as generated
from .model import LETTERS, OPPOSITE, STEPS, Maze, beside
from .player import Action, Player
from .profile import Profile
from .readings import messages, refusals, witnesses

DIRECTION = "(?P<direction>up|left|down|right)"
DIRECTIONS = "(?P<directions>(?:up|left|down|right|, )+)"
SIDES = {"above": "up", "left of": "left", "below": "down", "right of": "right"}
SHORT_WALK = 4
Check = Callable[[Profile, int], None]

# Starting


@given(parsers.re(r'I am playing "(?P<maze>.+)"'))
def playing(game: MazeContext, maze: str) -> None:
    game.play(maze)


@when(parsers.re(r'I start the game on "(?P<maze>[^"]+)"'))
def start_on(game: MazeContext, maze: str) -> None:
    game.choose(maze)


@when(parsers.re(r'I start the game on "(?P<maze>.+)" with width (?P<w>\S+) and height (?P<h>\S+)'))
def start_with_size(game: MazeContext, maze: str, w: str, h: str) -> None:
    game.launch(game.profile.edition.command_line(MAZE_FILE, w, h), maze)


@when(parsers.re(r'I start the game on "(?P<maze>.+)" with its width and height swapped'))
def start_swapped(game: MazeContext, maze: str) -> None:
    model = Maze.named(maze)
    start_with_size(game, maze, str(model.height), str(model.width))


@when(parsers.re(r"I start the game with (?P<arguments>[a-z ]+)"))
def start_with(game: MazeContext, arguments: str) -> None:
    whole = game.command_line("square")
    choices = {
        "no arguments": [],
        "only the file": [MAZE_FILE],
        "no height": whole[:-1],
        "an extra argument": [*whole, "7"],
    }
    game.launch(choices[arguments], "square")


@when(parsers.re(r"I start the game on (?P<what>a missing file|a folder)"))
def start_on_no_file(game: MazeContext, what: str) -> None:
    game.launch(game.command_line("square", "." if what == "a folder" else "absent.txt"), "square")


# Playing


@when(parsers.re(f"I try going {DIRECTION}"))
def try_going(game: MazeContext, direction: str) -> None:
    game.player.step(direction)


@when(parsers.re(f"I go {DIRECTIONS}"))
def go(game: MazeContext, directions: str) -> None:
    game.player.go(directions.split(", "))


@when("I take a short walk")
def short_walk(game: MazeContext) -> None:
    game.player.go(game.profile.stroll[:SHORT_WALK] or ["right"])


@when("I step away and back")
def away_and_back(game: MazeContext) -> None:
    working = game.profile.directions
    away = next((way for way in working if OPPOSITE[way] in working), "right")
    game.player.go([away, OPPOSITE[away]])


@when(parsers.re(f"I walk {DIRECTION} into the (?:wall|edge)"))
def walk_into(game: MazeContext, direction: str) -> None:
    player = game.player
    while player.maze.is_open(beside(player.place, direction)):
        player.go([direction])
    player.go([direction])


@when(parsers.re(f"I step {DIRECTION} onto the exit"))
def step_onto_exit(game: MazeContext, direction: str) -> None:
    game.player.go_to(beside(game.player.maze.exit, OPPOSITE[direction]))
    game.player.go([direction])


@when("I follow the shortest route")
def follow_route(game: MazeContext) -> None:
    game.player.go_to(game.player.maze.exit)


@when(parsers.re(r'I type the keys in "(?P<name>.+)"'))
def type_input_file(game: MazeContext, name: str) -> None:
    directions = {letter: action for action, letter in LETTERS.items()}
    keys = (TESTDATA / "inputs" / f"{name}.txt").read_text().split()
    game.player.go(directions[key] for key in keys)


@when("I ask for the map")
def ask_for_map(game: MazeContext) -> None:
    game.player.look()


@when("I quit")
def quit_game(game: MazeContext) -> None:
    messages.press_quit(game.player)


@when(parsers.re(r'I type "(?P<text>.+)"'))
def type_text(game: MazeContext, text: str) -> None:
    game.player.type(text)


@when(parsers.re(r"I enter (?:an empty line|a line of (?P<length>\d+) letters)"))
def enter_odd_line(game: MazeContext, length: str | None) -> None:
    game.player.type("g" * int(length or 0))


@when(parsers.re(f"I type {DIRECTIONS} on one line"))
def type_on_one_line(game: MazeContext, directions: str) -> None:
    player, steps = game.player, directions.split(", ")
    player.require(steps)
    place = player.place
    for direction in steps:
        place = player.maze.after(place, direction)
    player.do(Action("".join(map(game.profile.key, steps)), "bad-input", place))


@when("the input ends")
def input_ends(game: MazeContext) -> None:
    messages.end_the_input(game.player)


@when("I wander through random mazes of every shape and size", target_fixture="generated_games")
def wander() -> Check:
    return generated.play_random_games


@when("I start the game on random mazes that have one fault each", target_fixture="generated_games")
def random_faults() -> Check:
    return generated.offer_flawed_mazes


# What should happen


@then("the game refuses")
def refuses(game: MazeContext) -> None:
    refusals.expect_refusal(game.profile, game.run)


@then("the refusal comes with a message")
def explains(game: MazeContext) -> None:
    refusals.expect_explanation(game.profile, game.run)


@then("the game neither crashes nor hangs")
def no_harm(game: MazeContext) -> None:
    refusals.expect_no_harm(game.profile, game.run)


@then(parsers.re(r'the exit status means "(?P<meaning>\w+)"'))
def exit_status(game: MazeContext, meaning: str) -> None:
    if meaning == "success" and not messages.has_closed(game.player):
        raise Blocked('the game does not end cleanly on E (rule "winning")')
    refusals.expect_status(game.profile, game.run, meaning)


@then("the maze can be played")
def can_be_played(game: MazeContext) -> None:
    witnesses.expect_playable(game.player)


@then(parsers.re(r'it plays just like "(?P<maze>.+)"'))
def plays_like(game: MazeContext, maze: str) -> None:
    witnesses.expect_same_play(game.player, game.play_as_saved(maze))


@then(parsers.re(r"I am (?P<where>at|\d.*) the start"))
def am_placed(game: MazeContext, where: str) -> None:
    place = game.player.maze.start
    for count, side in re.findall(r"(\d+) squares? (above|below|left of|right of)", where):
        down, right = STEPS[SIDES[side]]
        place = place[0] + int(count) * down, place[1] + int(count) * right
    assert place == game.player.place, "the scenario and the suite's model disagree"
    witnesses.expect_in_place(game.player)


@then(parsers.re("I am still (?:at the edge|where I walked to)"))
def am_still_there(game: MazeContext) -> None:
    witnesses.expect_in_place(game.player)


@then(parsers.re("the map shows me (?:at the start|where I walked to)"))
def map_shows_me(game: MazeContext) -> None:
    witnesses.expect_map(game.player)


@then(parsers.re("the map was not shown after (?P<which>every|any) move"))
def map_not_shown(game: MazeContext, which: str) -> None:
    shown = witnesses.maps_shown(game.player)
    if all(shown) if which == "every" else any(shown):
        reason = f"it showed the map, unasked, after {sum(shown)} of {len(shown)} moves"
        raise game.player.verdict(reason, "no map until M is pressed")


@then("I am warned")
def am_warned(game: MazeContext) -> None:
    messages.expect_warning(game.player)


@then("I have won")
def have_won(game: MazeContext) -> None:
    messages.expect_win(game.player)


@then("the game goes on")
def goes_on(game: MazeContext) -> None:
    messages.expect_no_win(game.player)


@then("the game is over")
def is_over(game: MazeContext) -> None:
    messages.expect_over(game.player)


@then(parsers.re(r'"(?P<small>.)" and "(?P<capital>.)" both (?P<effect>.+)'))
def both_cases(game: MazeContext, small: str, capital: str, effect: str) -> None:
    def works(player: Player, letter: str) -> bool:
        if effect == "quit":
            messages.press_quit(player, letter)
            return messages.is_over(player)
        if effect == "show the map":
            player.look(letter)
            return witnesses.latest_picture(player) is not None
        player.step(effect.removeprefix("go "), letter)
        return witnesses.is_in_place(player)

    players = {small: game.player, capital: game.play_again()}
    failing = [letter for letter, player in players.items() if not works(player, letter)]
    if len(failing) == len(players):
        rule = {"quit": "quitting", "show the map": "map"}.get(effect, "moving")
        raise Blocked(f'neither "{small}" nor "{capital}" works (rule "{rule}")')
    if failing:
        reason = f'"{failing[0]}" does not {effect}, though "{failing[0].swapcase()}" does'
        raise players[failing[0]].verdict(reason, "both cases do the same")


@then("every game follows the rules")
def follows_rules(game: MazeContext, generated_games: Check) -> None:
    generated_games(game.profile, game.seed)
