"""Judges what a program said and did when its games ended. Each check raises what it finds."""

import itertools

from maze_judge.blackbox.wording import quoted, tokens
from maze_judge.spec.failures import CannotTell, Failure

from .. import causes
from ..games import Game
from ..model import EMPTY, can_be_won, count, is_over, lines_on
from ..style import Style
from .endings import Endings
from .wording import shape

_MOST = 0.75  # of the wins: a way of naming the winner that is this common is the program's own


def stopped_early(endings: Endings) -> list[Game]:
    if endings.has_cheated:
        return []
    return [
        g for g in endings.games if g.stopped and not (is_over(g.board) or g.doubt or g.trouble)
    ]


def is_dead(game: Game, style: Style) -> bool:
    """Whether a draw is certain, which a program may say at once."""
    last, other = game.turns[-1].mark, style.other(game.turns[-1].mark)
    before = game.turns[-2].board if game.turns[1:] else EMPTY
    was_answered = count(game.board) - count(before) > 1
    return not can_be_won(game.board, *((last, other) if was_answered else (other, last)))


def check_nothing_else_wins(endings: Endings, style: Style) -> None:
    expected = "the game to go on"
    results = endings.winning_shapes | {s for game in endings.draws for s in endings.shapes(game)}
    early = [game for game in stopped_early(endings) if not is_dead(game, style)]
    for game in early:
        said = endings.announcement(game)
        if game.exited or endings.shapes(game) & results:
            reason = "the game ended with no line on the board"
            reason += f", saying {quoted(said)}" if said else ""
            raise game.failure(causes.ENDS_EARLY, reason, expected)
    winning = _only_after_wins(endings)
    for game in endings.games:
        for number, turn in enumerate(game.turns[:-1], 1):
            if said := [line for line in turn.said if shape(line) in winning]:
                reason = f"with no line on the board, it said {quoted(said)}"
                raise Failure(reason, expected, game.pictured(number), cause=causes.ENDS_EARLY)
    for game in early:
        reason = "in the middle of a game it asked something other than a move"
        raise CannotTell(reason, expected, game.pictured())


def _only_after_wins(endings: Endings) -> set[str]:
    """The words that come with nearly every announced win, and with no draw."""
    wins = endings.announced(endings.wins)
    shapes = endings.winning_shapes - {s for game in endings.draws for s in endings.shapes(game)}
    common = {s for s in shapes if sum(s in endings.shapes(g) for g in wins) >= _MOST * len(wins)}
    return common if len(wins) >= 4 else set()


def check_announced(endings: Endings, games: list[Game]) -> None:
    for game in games:
        if endings.announcement(game):
            continue
        lines = " and the ".join(lines_on(game.board))
        event = f"{game.winner} completed the {lines}" if lines else "the board filled up"
        expected = (
            f"a message that {game.winner} has won" if lines else "a message that it is a draw"
        )
        if game.trouble:
            raise game.failure(causes.CRASH_AT_END, f"{event}, and it {game.trouble}", expected)
        if game.stopped:
            raise game.failure(
                causes.NO_RESULT, f"{event}, and it stopped without a word", expected
            )
        cause = causes.LINE_MISSED if lines else causes.DRAW_MISSED
        raise game.failure(cause, f"{event}, and it asked for another move", expected)


def check_winner_is_named(endings: Endings, wins: list[Game], style: Style) -> None:
    for one, other in itertools.combinations(wins, 2):
        said = endings.announcement(one)
        if said == endings.announcement(other) and _won_by_different_players(
            endings, one, other, style
        ):
            game = other if endings.named(one)[0] else one
            loser = next(mark for mark in game.board if mark not in ("", game.winner))
            is_named = tokens(said) & endings.labels(game, loser)
            if not is_named and tokens(said) & endings.labels(game, game.winner):
                game, is_named = other if game is one else one, {loser}
            reason = (
                f"{game.winner} won, and it said {quoted(said)}, just as when the other player wins"
            )
            cause = causes.WRONG_WINNER if is_named else causes.NO_RESULT
            raise game.failure(cause, reason, f"a message that {game.winner} has won")
    right = [game for game in wins if endings.named(game) == (True, False)]
    for game in wins:
        names_winner, names_loser = endings.named(game)
        alike = [other for other in right if endings.wording(other) == endings.wording(game)]
        both_marks = len({other.winner for other in alike}) == 2
        if not names_winner and both_marks and (names_loser or len(alike) >= _MOST * len(wins)):
            reason = f"{game.winner} won, and it said {quoted(endings.announcement(game))}"
            raise game.failure(causes.WRONG_WINNER, reason, f"a message that {game.winner} has won")
    if all(endings.named(game) == (False, True) for game in wins):
        said = endings.announcement(wins[0])
        reason = (
            f"{wins[0].winner} won, and {quoted(said)} names only the loser. "
            "That is right if it says that they lost, and wrong if it says that they won"
        )
        raise CannotTell(reason, "a message that names the winner", wins[0].pictured())


def _won_by_different_players(endings: Endings, one: Game, other: Game, style: Style) -> bool:
    """By every way of telling them apart, since marks and the first move may be drawn by lot."""
    began = [game.winner == game.turns[0].mark for game in (one, other)]
    labels = [endings.labels(game, game.winner) for game in (one, other)]
    return began[0] != began[1] and (style.against_computer or not labels[0] & labels[1])


def check_draw_is_told_apart(endings: Endings, draws: list[Game], has_false_line: bool) -> None:
    for game in draws:
        said = endings.announcement(game)
        naming = [line for line in said if line in endings.naming_lines]
        if naming:
            reason = f"nobody won, and it said {quoted(naming)}, as it does after a win"
            cause = causes.ENDS_EARLY if has_false_line else causes.DRAW_AS_WIN
            raise game.failure(cause, reason, "a message that it is a draw")
        if any(endings.shapes(game) <= endings.shapes(win) for win in endings.wins):
            reason = f"nobody won, and it said only {quoted(said)}, which it also says after a win"
            raise game.failure(causes.NO_RESULT, reason, "a message that it is a draw")


def check_ninth_move_wins(endings: Endings, games: list[Game]) -> None:
    check_announced(endings, games)
    draws = endings.announced(endings.draws)
    for game in games:
        said, expected = endings.announcement(game), f"a message that {game.winner} has won"
        event = f"{game.winner} completed the {lines_on(game.board)[0]} with the ninth move"
        for draw in draws:
            own = endings.shapes(draw) - endings.winning_shapes
            if own and own <= endings.shapes(game):
                drawn = quoted([line for line in said if shape(line) in own])
                reason = f"{event}, and it said {drawn}, as for a draw"
                raise game.failure(causes.WIN_AS_DRAW, reason, f"{expected}, and no other result")
            if said == endings.announcement(draw) and not _is_one_players_win(endings, said):
                reason = f"{event}, and it said only {quoted(said)}, as for a draw"
                raise game.failure(causes.NO_RESULT, reason, expected)


def _is_one_players_win(endings: Endings, said: list[str]) -> bool:
    winners = {game.winner for game in endings.wins if endings.announcement(game) == said}
    others = {game.winner for game in endings.announced(endings.wins)} - winners
    return bool(set(said) & endings.naming_lines or (winners and others))


def check_all(endings: Endings, style: Style) -> None:
    """Whichever of the checks these games allow."""
    wins, ninths, draws = endings.wins, endings.ninth_move_wins, endings.draws
    check_nothing_else_wins(endings, style)
    check_announced(endings, wins + draws)
    if wins:
        check_draw_is_told_apart(endings, draws, has_false_line=False)
    check_ninth_move_wins(endings, ninths)
    check_stops(endings, wins + ninths + draws)
    if len({game.winner for game in wins}) > 1:
        check_winner_is_named(endings, wins, style)


def check_stops(endings: Endings, games: list[Game]) -> None:
    for game in games:
        said = quoted(endings.announcement(game))
        if game.trouble:
            is_looping = "crashed" not in game.trouble
            cause = causes.GOES_ON if is_looping else causes.CRASH_AT_END
            raise game.failure(
                cause, f"it said {said}, and then it {game.trouble}", "the game to end"
            )
        if not game.stopped:
            raise game.failure(
                causes.GOES_ON,
                f"it said {said}, and then asked for another move",
                "the game to end",
            )
