"""The steps that hold of any maze game. Each checks its words, and leaves the rest to `game`."""

import re

from pytest_bdd import given, parsers, then, when

from .. import assume
from .interface import Game
from .model import DIRECTIONS, KEYS, Maze, data_file, moved, unframed

MAZE = '"(?P<name>[^"]+)"'
MESSAGE = '"(?P<message>.+)"'
DIRECTION = "(?P<direction>up|left|down|right)"
WALK = "(?P<walk>(?:up|left|down|right|, )+)"
MEANING = '"(?P<meaning>success|arguments|file|maze|size)"'
STATUSES = {"success": 0, "arguments": 1, "size": 1, "file": 2, "maze": 3}
SIDE = "above|below|left of|right of"
SIDES = {"above": "up", "left of": "left", "below": "down", "right of": "right"}
EFFECTS = {f"go {way}": key for way, key in KEYS.items()} | {"show the map": "m", "quit": "q"}


def find(game: Game, mark: str) -> tuple[int, int]:
    return Maze(game.rows).find(mark)


def assume_last(game: Game, events: str, mistake: str) -> None:
    assume(game.events and game.events[-1] in events.split(), mistake)


# Starting


@given(parsers.re(f"{MAZE} looks like this:"))
def looks_like(name: str, docstring: str) -> None:
    maze = Maze.named(name)
    assume(list(maze.rows) == unframed(docstring), f"{name}.txt holds\n{maze.text()}")


@given(parsers.re(f"I am playing {MAZE}"))
def playing(game: Game, name: str) -> None:
    game.play(name)


@given(parsers.re(f"I am playing {MAZE}, which looks like this:"))
def playing_drawn(game: Game, name: str, docstring: str) -> None:
    looks_like(name, docstring)
    game.play(name)


@given("the exit is two steps ahead")
def exit_ahead(game: Game) -> None:
    game.play_with_exit_ahead()


@when(parsers.re(f"I start the game on {MAZE}"))
def start_on(game: Game, name: str) -> None:
    game.start_on(name)


@when(parsers.re(rf"I start the game on {MAZE} with width (?P<width>\S+) and height (?P<high>\S+)"))
def start_with_size(game: Game, name: str, width: str, high: str) -> None:
    game.start_with_size(name, width, high)


@when(parsers.re(f"I start the game on {MAZE} with its width and height swapped"))
def start_swapped(game: Game, name: str) -> None:
    width, height = Maze.named(name).size
    assume(width != height, f"{name} is square")
    game.start_with_size(name, str(height), str(width))


@when(parsers.re(f"I start the game on {MAZE} with a height that leaves out the empty line"))
def start_with_a_row_fewer(game: Game, name: str) -> None:
    assume("" in Maze.named(name).rows, f"{name} has no empty line")
    game.start_with_a_row_fewer(name)


@when(
    parsers.re(
        "I start the game with (?P<what>no arguments|only the file|no height|an extra argument)"
    )
)
def start_with(game: Game, what: str) -> None:
    game.start_with(what)


@when(parsers.re("I start the game on (?P<what>a missing file|a folder)"))
def start_on_no_file(game: Game, what: str) -> None:
    game.start_on_no_file(what)


@when("I start the game on mazes that each hold another printable character")
def start_on_strays(game: Game) -> None:
    game.start_on_strays()


@when("I start the game on each bad command and file in turn")
def start_on_everything_bad(game: Game) -> None:
    game.start_on_everything_bad()


@when("I wander through random mazes of every shape and size")
def play_random_games(game: Game) -> None:
    game.play_random_games()


@when("I start the game on random mazes that have one fault each")
def start_on_random_faults(game: Game) -> None:
    game.start_on_random_faults()


# Typing


@when(parsers.re(f"I try going {DIRECTION}"))
def try_going(game: Game, direction: str) -> None:
    game.step(direction)


@when(parsers.re(f"I go {WALK}"))
def go(game: Game, walk: str) -> None:
    game.go(walk.split(", "))


@when(parsers.re(f"I type {WALK} on one line"))
def go_on_one_line(game: Game, walk: str) -> None:
    game.go_on_one_line(walk.split(", "))


@when("I take a short walk")
def take_a_short_walk(game: Game) -> None:
    game.take_a_short_walk()
    assume(set(game.events) <= {"move", "look", "slip"}, "this maze has no room for a short walk")


@when("I step away and back")
def step_away_and_back(game: Game) -> None:
    game.step_away_and_back()
    assume(game.events[-2:] == ["move", "move"], "there is no room here to step away")


@when(parsers.re(f"I walk {DIRECTION} into the (?P<obstacle>wall|edge)"))
def walk_into(game: Game, direction: str, obstacle: str) -> None:
    ahead = Maze(game.rows).obstacle(game.place, direction)
    assume(ahead == obstacle, f"walking {direction} leads to the {ahead}, not the {obstacle}")
    game.walk_into(direction, obstacle)


@when(parsers.re(f"I step {DIRECTION} onto the exit"))
def step_onto_exit(game: Game, direction: str) -> None:
    beside = moved(find(game, "E"), direction, -1)
    assume(Maze(game.rows).route(game.place, beside) is not None, "E cannot be reached that way")
    game.go_to(beside)
    game.go([direction])


@when("I follow the shortest route")
def follow_the_route(game: Game) -> None:
    assume(Maze(game.rows).route(game.place, find(game, "E")), "there is no route to E")
    game.go_to(find(game, "E"))


@when("I walk on to the exit")
def walk_on(game: Game) -> None:
    route = Maze(game.rows).route(game.place, find(game, "E"))
    assume(route, "there is no route to E")
    for direction in route or ():
        game.step(direction)


@when(parsers.re('I type the keys in "(?P<name>.+)"'))
def type_input_file(game: Game, name: str) -> None:
    keys = data_file("inputs", name).read_text("latin-1").split()
    assume(set(keys) <= set(DIRECTIONS), f"{name}.txt holds more than w, a, s and d")
    game.go(DIRECTIONS[key] for key in keys)


@when("I ask for the map")
def ask_for_the_map(game: Game) -> None:
    game.look()


@when("I quit")
def quit_game(game: Game) -> None:
    game.quit()


@when(parsers.re('I type "(?P<line>.+)"'))
def type_line(game: Game, line: str) -> None:
    game.type(line)


@when(parsers.re(r"I enter (?:an empty line|a line of (?P<length>\d+) letters)"))
def enter_odd_line(game: Game, length: str | None) -> None:
    game.type("g" * int(length or 0))


@when("the input ends")
def end_input(game: Game) -> None:
    game.end_input()


# How it starts, or refuses to


@then("the game begins without asking anything")
def begins_at_once(game: Game) -> None:
    game.expect_no_question()


@then("the maze can be played")
def can_be_played(game: Game) -> None:
    game.expect_playable()


@then(parsers.re(f"it plays just like {MAZE}"))
def plays_like(game: Game, name: str) -> None:
    game.expect_same_play(name)


@then(parsers.re(f"the game refuses(?:, saying {MESSAGE})?"))
def refuses(game: Game, message: str | None) -> None:
    game.expect_refusal(message or "")


@then(parsers.re(f"the refusal comes with (?:a message|the message {MESSAGE})"))
def explains(game: Game, message: str | None) -> None:
    game.expect_explanation(message or "")


@then("no refusal is followed by a crash")
def refuses_cleanly(game: Game) -> None:
    game.expect_clean_refusals()


@then("the game neither crashes nor hangs")
def does_no_harm(game: Game) -> None:
    game.expect_no_harm()


@then(parsers.re(rf"the exit status (?:is (?P<status>\d+), which )?means {MEANING}"))
def status_means(game: Game, status: str | None, meaning: str) -> None:
    if meaning == "success":
        assume_last(game, "exit", "the game has not been won")
    assume(status in (None, str(STATUSES[meaning])), f'"{meaning}" is {STATUSES[meaning]}')
    game.expect_status(meaning)


@then(parsers.re(rf"its refusal has the exit status (?P<status>\d+), which means {MEANING}"))
@then(parsers.re(f"the game plays it, or the exit status means {MEANING}"))
def status_of_any_refusal(game: Game, meaning: str, status: str | None = None) -> None:
    assume(status in (None, str(STATUSES[meaning])), f'"{meaning}" is {STATUSES[meaning]}')
    game.expect_status_of_any_refusal(meaning, must_refuse=bool(status))


@then("every game follows the rules")
def follows_the_rules(game: Game) -> None:
    game.expect_rules_kept()


@then(parsers.re("the game (?:uses no memory that is not its own|(?P<leaks>leaks) nothing)"))
def clean_memory(game: Game, leaks: str | None) -> None:
    game.expect_clean_memory(leaks=bool(leaks))


# Where I am, and what I am told


@then(parsers.re(rf"I am (?P<where>at|(?:\d+ squares? (?:{SIDE})(?: and )?)+) the start"))
def am_placed(game: Game, where: str) -> None:
    place = find(game, "S")
    for count, side in re.findall(rf"(\d+) squares? ({SIDE})", where):
        place = moved(place, SIDES[side], int(count))
    assume(place == game.place, f"those keys do not leave the player {where} the start")
    game.expect_in_place()


@then("I am still at the edge")
def am_at_the_edge(game: Game) -> None:
    assume_last(game, "edge", "the last key did not meet the edge")
    game.expect_in_place()


@then("I am still where I walked to")
def am_where_i_walked_to(game: Game) -> None:
    assume("move" in game.events, "there has been no walk")
    game.expect_in_place()


@then(parsers.re("the map shows me (?P<where>at the start|where I walked to)"))
def map_shows_me(game: Game, where: str) -> None:
    assume_last(game, "look", "the map has not just been asked for")
    is_so = game.place == find(game, "S") if where == "at the start" else "move" in game.events
    assume(is_so, f"those keys do not leave me {where}")
    game.expect_map()


@then(parsers.re("the map was not shown after (?P<which>every|any) move"))
def map_not_shown(game: Game, which: str) -> None:
    assume("move" in game.events, "there has been no move")
    game.expect_hidden_map(after_any=which == "any")


@then(parsers.re(f"I am warned(?: {MESSAGE})?"))
def am_warned(game: Game, message: str | None) -> None:
    assume_last(game, "wall edge slip", "the last key was neither a bump nor a slip")
    game.expect_warning(message or "")


@then("no move was answered like an unknown key")
def no_complaint(game: Game) -> None:
    assume("move" in game.events, "there has been no move")
    game.expect_no_complaint()


@then(parsers.re(f'"(?P<small>.)" and "(?P<capital>.)" both (?P<effect>{"|".join(EFFECTS)})'))
def both_cases(game: Game, small: str, capital: str, effect: str) -> None:
    key = EFFECTS[effect]
    assume(
        {small, capital} == {key, key.upper()}, f"the keys to {effect} are {key} and its capital"
    )
    game.expect_both_cases(key, effect)


# How it ends


@then(parsers.re(f"I have won(?:, and am told {MESSAGE})?"))
def have_won(game: Game, message: str | None) -> None:
    assume_last(game, "exit", "those keys do not end on E")
    game.expect_win(message or "")


@then("the game closes")
def closes(game: Game) -> None:
    assume_last(game, "exit", "those keys do not end on E")
    game.expect_closing()


@then("the game goes on")
def goes_on(game: Game) -> None:
    assume({"exit", "quit", "end-of-input"}.isdisjoint(game.events), "those keys end the game")
    game.expect_going_on()


@then(parsers.re(f"the game is over(?:, and I am told {MESSAGE})?"))
def is_over(game: Game, message: str | None) -> None:
    assume_last(game, "exit quit end-of-input", "those keys do not end the game")
    game.expect_over(message or "")
