"""The steps of the numbered chapters in features/tictactoe. None assumes any wording."""

import functools
from dataclasses import replace

from pytest_bdd import given, parsers, then, when

from maze_judge.assignments.tictactoe import causes
from maze_judge.assignments.tictactoe.context import TicTacToeContext as Context
from maze_judge.assignments.tictactoe.games import Game
from maze_judge.assignments.tictactoe.model import LINES, SQUARES, lines_on
from maze_judge.assignments.tictactoe.readings import results, second_game, slips
from maze_judge.spec.failures import Blocked, CannotTell, Failure, NotApplicable

from .. import assume

SQUARE = f"(?P<square>{'|'.join(SQUARES)})"
LINE = f"(?P<line>{'|'.join(LINES)})"
SLIP = "(?P<slip>a number too high|a number too low|a negative number|a letter)"


def follows(context: Context, subjects: str) -> None:
    assume(context.subject in subjects.split(), "this Then does not follow from that When")


# Starting


@when("I start the program and answer its questions")
def find_a_game(context: Context) -> None:
    context.profile.probe()


@then("I can make a move and see it on the board")
def can_be_played(context: Context) -> None:
    if not context.profile.styles:
        raise context.profile.why_unplayable()


@given("a game of tic-tac-toe")
def any_game(context: Context) -> None:
    context.choose_opponent()


@given("a game between two people")
def two_people(context: Context) -> None:
    context.choose_opponent(against_computer=False)


@given("a game against the computer")
def one_person(context: Context) -> None:
    context.choose_opponent(against_computer=True)


@given("a game against the computer, in a program that two people can play too")
def either_opponent(context: Context) -> None:
    context.choose_opponent(against_computer=True)
    if len(context.profile.styles) == 1:
        raise NotApplicable("the other rules have judged the games against the computer")


# Moving


@when(parsers.re(f"a player chooses the {SQUARE} square"))
def choose_a_square(context: Context, square: str) -> None:
    context.square = SQUARES.index(square)
    games = [g for g in context.endings.games if any(t.square == context.square for t in g.turns)]
    context.consider("square", games, f"a move on the {square} square")


@then("that square gets the player's mark, and the others stay as they were")
def square_is_marked(context: Context) -> None:
    follows(context, "square")
    # A computer's turn follows at once, and is the likelier to have gone wrong.
    crashes = [] if context.style.against_computer else [causes.CRASH_IN_PLAY]
    faults = context.faults(causes.WRONG_SQUARE, *crashes)
    context.fail_on([fault for fault in faults if fault.square == context.square])


@when("nobody has three in a line, and somebody still could")
def play_some_way(context: Context) -> None:
    play_on(context)
    context.subject = "midway"
    context.games = [replace(game, turns=game.turns[:2]) for game in context.games]


@when(parsers.re("(?:they|we) play to the end"))
def play_on(context: Context) -> None:
    context.consider(
        "play", [game for game in context.endings.games if game.turns[1:]], "a second move"
    )


@then("X and O have moved in turn")
def turns_alternate(context: Context) -> None:
    follows(context, "play")
    context.fail_on(context.faults(causes.TURN_KEPT))


# Endings


@then("the game is not over")
def nothing_else_wins(context: Context) -> None:
    follows(context, "midway")
    results.check_nothing_else_wins(context.endings, context.style)


@when(parsers.re(f"(?P<player>X|O) completes the {LINE}"))
def complete_a_line(context: Context, player: str, line: str) -> None:
    games = [
        game
        for game in context.endings.wins
        if lines_on(game.board) == (line,) and _winner(context, game) == player and game.guesses < 2
    ]
    context.consider("win", games, f"a win for {player} on the {line}")


def _winner(context: Context, game: Game) -> str:
    style = context.style
    x = game.turns[0].mark if style.against_computer else style.players[0]
    return "X" if game.winner == x else "O"


@then("the program announces a result")
def result_is_announced(context: Context) -> None:
    follows(context, "win both-win draw ninth")
    results.check_announced(context.endings, context.games)


@when("X wins some games and O wins others")
def both_win(context: Context) -> None:
    wins = context.endings.wins
    both = {_winner(context, game) for game in wins} == {"X", "O"}
    context.consider("both-win", wins if both else [], "a win for each player")


@then("the program says which of them won")
def winner_is_named(context: Context) -> None:
    follows(context, "both-win")
    wins = context.announced(context.games)
    results.check_winner_is_named(context.endings, wins, context.style)


@when("the board fills up without a line")
@when("the program has announced a draw")
def fill_the_board(context: Context) -> None:
    endings = context.endings
    early = [g for g in results.stopped_early(endings) if results.is_dead(g, context.style)]
    context.consider("draw", endings.draws + early, "a draw")


@then("the program tells the draw apart from a win")
def draw_is_told_apart(context: Context) -> None:
    follows(context, "draw")
    draws = context.announced(context.games)
    if not context.endings.wins and context.style.against_computer:
        raise NotApplicable("no game against the computer was won, by either player")
    context.announced(context.endings.wins)
    has_false_line = any(failure.rule == "no-line" for failure in context.earlier)
    results.check_draw_is_told_apart(context.endings, draws, has_false_line)


@when("the ninth move completes a line")
def win_with_the_last_square(context: Context) -> None:
    context.consider("ninth", context.endings.ninth_move_wins, "a win on the ninth move")


@then("the program announces a win, and no draw")
def ninth_move_wins(context: Context) -> None:
    follows(context, "ninth")
    # A line that the program never notices has failed already, and says nothing about this.
    missed = {
        lines_on(g.board) for g in context.endings.wins if not context.endings.announcement(g)
    }
    games = [
        game
        for game in context.games
        if not any((line,) in missed for line in lines_on(game.board))
    ]
    if not games:
        context.block("this cannot be tried until those lines win")
    results.check_ninth_move_wins(context.endings, games)


@when("the program has announced a win")
def win(context: Context) -> None:
    context.consider("win", context.endings.wins + context.endings.ninth_move_wins, "a win")


@then("that game takes no more moves")
def game_stops(context: Context) -> None:
    follows(context, "win both-win draw ninth")
    results.check_stops(context.endings, context.announced(context.games))


@then("a second game, if it offers one, begins with an empty board")
def second_game_is_fresh(context: Context) -> None:
    follows(context, "win both-win")
    for game in context.announced(context.games):
        if game.stopped and not game.trouble and not all(game.board):
            return second_game.check_second_game(context.endings, game, context.replay)
    raise NotApplicable("no game stopped, so there was no second game")


# Taken squares and slips


@when(
    parsers.re(
        "I choose a square that (?P<who>I have|the other player has) marked"
        "(?P<again>, and then choose it again)?"
    )
)
def choose_a_taken_square(context: Context, who: str, again: str | None) -> None:
    program, own, times = context.profile.program, who == "I have", 2 if again else 1
    context.subject = "slip"
    context.slip = functools.partial(
        slips.choose_a_taken_square, program, context.style, own, times
    )


@when(parsers.re(f"I type {SLIP} for my move"))
def type_a_slip(context: Context, slip: str) -> None:
    context.subject = "slip"
    context.slip = functools.partial(
        slips.type_a_slip, context.profile.program, context.style, slip
    )


@when("I choose a taken square twice, and we play on to a win on the ninth move")
def play_on_after_slips(context: Context) -> None:
    program = context.profile.program
    context.subject = "slips-then-ninth"
    context.slip = functools.partial(slips.play_on_after_a_taken_square, program, context.style)


@then("the game has lasted for all nine moves")
def lasts_for_nine_moves(context: Context) -> None:
    follows(context, "slips-then-ninth")
    if context.earlier:
        context.block("this cannot be tried until a plain game and a taken square go right")
    context.slip()


@then("the board is unchanged, and it is still my turn")
def slip_costs_nothing(context: Context) -> None:
    follows(context, "slip")
    if any(failure.rule == "turns" for failure in context.earlier):
        context.block("this cannot be tried until the players take turns")
    try:
        context.slip()
    except Failure as failure:
        if failure.cause is causes.TURN_LOST and context.faults(causes.COMPUTER_REPEATS):
            reason = "this cannot be tried until the computer moves once a turn"
            raise Blocked(reason, cause=causes.COMPUTER_REPEATS) from None
        raise
    except CannotTell:
        if context.earlier:
            context.block("this cannot be tried until every move marks its square")
        raise


# The computer


@then("the computer has marked only free squares")
def computer_marks_free_squares(context: Context) -> None:
    assume(context.style.against_computer, "this game is between two people")
    follows(context, "play")
    context.fail_on(context.faults(causes.COMPUTER_OVERWRITES))


@then("the computer has made one move after each of mine, and none after a win")
def computer_moves_once(context: Context) -> None:
    assume(context.style.against_computer, "this game is between two people")
    follows(context, "play")
    for cause in (causes.COMPUTER_REPEATS, causes.COMPUTER_SKIPS, causes.CRASH_IN_PLAY):
        context.fail_on(context.faults(cause))
    # Where the program misses a win, or goes on after it, the computer is not to blame.
    won = [game for game in context.endings.announced(context.games) if game.stopped]
    context.fail_on([f for game in won for f in game.faults if f.cause is causes.COMPUTER_LATE])


@then("each game has had the right result, and stopped")
def results_are_right(context: Context) -> None:
    follows(context, "play")
    context.fail_on(context.faults(causes.WRONG_SQUARE))
    results.check_all(context.endings, context.style)
