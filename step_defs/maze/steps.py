"""Steps that start the game, and that say how it should take a bad command or file."""

import re
from collections.abc import Callable, Collection
from dataclasses import replace

from pytest_bdd import given, parsers, then, when

from maze_judge.assignments.maze import bad_starts, causes, flaws
from maze_judge.assignments.maze.context import MazeContext
from maze_judge.assignments.maze.evidence import evidence_of
from maze_judge.assignments.maze.generated import playing as generated
from maze_judge.assignments.maze.model import (
    LETTERS,
    OPPOSITE,
    SHAPES,
    SMALL_ROOMS,
    STEPS,
    Maze,
    beside,
)
from maze_judge.assignments.maze.player import Action, Deed, Player
from maze_judge.assignments.maze.profile import MazeProfile
from maze_judge.assignments.maze.readings import (
    diagnosis,
    endings,
    line_ends,
    map_requests,
    position,
    refusals,
    walks,
    warnings,
)
from maze_judge.assignments.maze.readings.load_results import Taken, reception_of
from maze_judge.assignments.maze.readings.wording import last_words
from maze_judge.assignments.maze.starting.openings import pause_is_a_question
from maze_judge.spec.failures import Blocked, Cause, Failure

from .. import TESTDATA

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
    map_requests.expect_map(context.player)


@then(parsers.re("the map was not shown after (?P<which>every|any) move"))
def map_not_shown(context: MazeContext, which: str) -> None:
    map_requests.expect_hidden_map(context.player, after_any=which == "any")


@then("I am warned")
def am_warned(context: MazeContext) -> None:
    warnings.expect_warning(context.player)


@then("no move was answered like an unknown key")
def no_complaint(context: MazeContext) -> None:
    warnings.expect_no_complaint(context.player)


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
            return position.latest_picture(player) is not None
        player.step(effect.removeprefix("go "), letter)
        return bool(position.locate(player).in_place)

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


@when(parsers.re(r'I start the game on "(?P<maze>[^"]+)"'))
def start_on(context: MazeContext, maze: str) -> None:
    context.choose(maze)


@when(parsers.re(r'I start the game on "(?P<maze>.+)" with width (?P<w>\S+) and height (?P<h>\S+)'))
def start_with_size(context: MazeContext, maze: str, w: str, h: str) -> None:
    context.offer(bad_starts.of_size(context.dialect, Maze.named(maze), w, h))


@when(parsers.re(r'I start the game on "(?P<maze>.+)" with its width and height swapped'))
def start_swapped(context: MazeContext, maze: str) -> None:
    model = Maze.named(maze)
    start_with_size(context, maze, str(model.height), str(model.width))


@when(
    parsers.re(r'I start the game on "(?P<maze>.+)" with a height that leaves out the empty line')
)
def start_one_row_fewer(context: MazeContext, maze: str) -> None:
    shorter = (replace(bad, height=bad.height - 1) for bad in flaws.bad_files(maze))
    context.offer(*(bad_starts.of_file(context.dialect, bad) for bad in shorter))


@when(
    parsers.re(
        "I start the game with "
        "(?P<arguments>no arguments|only the file|no height|an extra argument)"
    )
)
def start_with(context: MazeContext, arguments: str) -> None:
    context.offer(bad_starts.of_commands(context.dialect)[arguments])


@when(parsers.re(r"I start the game on (?P<what>a missing file|a folder)"))
def start_on_no_file(context: MazeContext, what: str) -> None:
    context.offer(bad_starts.of_no_file(context.dialect, what))


@when("I start the game on mazes that each hold another printable character")
def start_on_strays(context: MazeContext) -> None:
    context.offer(*bad_starts.of_strays(context.dialect))


@when("I start the game on each bad command and file in turn")
def start_on_everything(context: MazeContext) -> None:
    context.offer(*bad_starts.of_every_kind(context.dialect, context.profile.edition.sized))


@then("the game begins without asking anything")
def begins_at_once(context: MazeContext) -> None:
    dialect, profile = context.dialect, context.profile
    asked = replace(dialect, arguments=profile.edition.arguments, answers=())
    if dialect == asked and not pause_is_a_question(profile.launcher):
        return
    with profile.launcher.launch(asked.start_on(Maze.named(context.name))) as run:
        what = f'asked "{last_words(run.lines)}"' if run.waiting else run.fate
    if dialect.arguments != asked.arguments:
        wanted = " ".join(dialect.arguments).upper().replace("{", "").replace("}", "")
        what += f". It plays only with {f'the arguments {wanted}' if wanted else 'no arguments'}"
    reason = f"You gave the brief's command, and your program {what}"
    raise Failure(reason, "the game, waiting for a move", evidence_of(run), cause=causes.OPENING)


@then("the maze can be played")
def can_be_played(context: MazeContext) -> None:
    unplayable = context.profile.unplayable
    if unplayable and context.name == SHAPES[0]:  # charged once, to the plainest maze
        context.refer(unplayable.doubt)
        raise unplayable.failure
    walks.expect_playable(context.player)


@then(parsers.re(r'it plays just like "(?P<maze>.+)"'))
def plays_like(context: MazeContext, maze: str) -> None:
    line_ends.expect_same_play(context.play_as_saved(), Maze.named(maze))


@then("the game refuses")
def refuses(context: MazeContext) -> None:
    refusals.expect_refusal(context.profile, context.offers)


@then("the refusal comes with a message")
def explains(context: MazeContext) -> None:
    refusals.expect_explanation(context.profile, context.offers[0])


@then("no refusal is followed by a crash")
def refuses_cleanly(context: MazeContext) -> None:
    refusals.expect_clean_refusals(context.profile, context.offers)


@then("the game neither crashes nor hangs")
def no_harm(context: MazeContext) -> None:
    if not context.is_playing:
        refusals.expect_no_harm(context.profile, context.offers[0])
    elif context.player.actions:
        walks.expect_no_aftermath(context.player)
    else:
        diagnosis.expect_game_on(context.player)


@then(parsers.re(r'the exit status means "(?P<meaning>\w+)"'))
def exit_status(context: MazeContext, meaning: str) -> None:
    if meaning != "success":
        refusals.expect_status_of_refusal(context.profile, context.offers[0], meaning)
        return
    player = endings.status_after_winning(context.player)
    wanted = context.profile.edition.statuses.get(meaning, 0)
    if player.run.terminal.status != wanted:
        reason = f"You won, and your program {player.run.fate}"
        raise player.verdict(causes.WRONG_STATUS, reason, f"status {wanted}")


@then(parsers.re(r'the game plays it, or the exit status means "(?P<meaning>\w+)"'))
def exit_status_if_refused(context: MazeContext, meaning: str) -> None:
    if reception_of(context.profile, context.offers[0].start).taken is not Taken.PLAYED:
        exit_status(context, meaning)
