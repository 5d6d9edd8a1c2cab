"""Types something that must be refused, and then a legal move to see whose turn it is."""

import itertools
import re
from collections.abc import Iterator
from contextlib import contextmanager

from maze_judge.running.evidence import Evidence
from maze_judge.running.program import Program
from maze_judge.spec.failures import CannotTell, Cause, Failure, NotApplicable

from .. import causes
from ..games import pictured
from ..generated.playing import MOST_TRIES
from ..generated.two_players import NINTH_MOVE_WINS
from ..model import SQUARES, Board, changes, count, free, winning_squares
from ..player import Player
from ..referee import Referee
from ..starting.notations import Move, slips
from ..style import LATER_LIMITS, Style, spelt

_EXPECTED = "the same board, and the same player asked again"
_MOST_ENTRIES = 6  # a message about the slip may wait for Enter, and swallow one
_NEGATIVE_INDEX = " In Python, a negative index counts from the end of a list, and is no error."


def choose_a_taken_square(program: Program, style: Style, own: bool, times: int) -> None:
    for moves in _for_each_player(style, 2 if own and not style.against_computer else 1):
        with _after(program, style, moves) as referee:
            board, mine = referee.board, referee.mark
            taken = next(s for s in range(9) if board[s] and (board[s] == mine) == own)
            what = f"{spelt(style.moves[taken])} for the taken {SQUARES[taken]} square"
            _Slip(referee, what + (" twice" if times > 1 else ""), taken).check(
                style.moves[taken], times
            )


def _for_each_player(style: Style, moves: int) -> list[int]:
    """So many moves and then one more, since each player may have code of their own."""
    return [moves] if style.against_computer else [moves, moves + 1]


def play_on_after_a_taken_square(program: Program, style: Style) -> None:
    first, *others = NINTH_MOVE_WINS[0]
    with _after(program, style, 1, first) as referee:
        player = referee.player
        player.type(*style.moves[first] * 2)
        for square in others:
            if referee.is_playing and player.run.waiting:
                referee.move(square)
        game = referee.game
        game.evidence = player.run.evidence()
        if not game.is_finished and (game.stopped or not player.run.waiting):
            reason = f"after two refused moves, the game ended with only {len(game.turns)} made"
            raise game.failure(causes.TRIES_COUNTED, reason, "nine moves")
        if not game.is_finished:
            raise CannotTell("the game could not be followed to its end", "", game.pictured())


def type_a_slip(program: Program, style: Style, slip: str) -> None:
    examples = slips(style.moves, style.moves[4]).get(slip, [])
    if not examples:
        raise NotApplicable("its moves have no numbers in them")
    if style.by_key and any(len(entry) > 1 for entry in examples[0]):
        raise NotApplicable("a move is a single key")
    openings = [None] if style.against_computer else _for_each_player(style, 1)
    for moves, place in itertools.product(openings, range(len(examples))):
        with _after(program, style, moves) as referee:
            move = slips(style.moves, style.moves[_next_square(referee)])[slip][place]
            _Slip(referee, spelt(move), None).check(move, 1)


@contextmanager
def _after(
    program: Program, style: Style, moves: int | None, first: int | None = None
) -> Iterator[Referee]:
    """A game with so many moves made, or with the fewest that show whose turn it is."""
    numbered = sorted(range(9), key=lambda square: style.moves[square])
    order = numbered[1] if first is None else first, *numbered
    for attempt in range(MOST_TRIES):
        player = Player(program, style)
        with player.run:
            referee = Referee(player)
            wanted = moves or int(player.is_unsure or not style.against_computer)
            while referee.is_playing and len(referee.game.turns) < wanted:
                referee.move(next(s for s in order if not referee.board[s]))
            # The computer may have taken a square that a slip would wrap round to.
            if not moves and attempt < 2 and any(referee.board[numbered[n]] for n in (5, 7, 8)):
                continue
            if referee.is_playing and not referee.game.faults:
                yield referee
                return
            evidence = player.run.evidence()
    raise CannotTell("the first moves went wrong, so this could not be tried", "", evidence)


def _next_square(referee: Referee) -> int:
    """One whose row and column are typed alike, in case the program asks for only one again."""
    # The game must outlast the move, or there may be no board to read.
    if threats := winning_squares(referee.board, referee.style.other(referee.mark)):
        return threats[0]
    digits = [set(re.findall(r"\d", "".join(move))) for move in referee.style.moves]
    return min(free(referee.board), key=lambda square: (len(digits[square]), square != 4))


class _Slip:
    def __init__(self, referee: Referee, what: str, taken: int | None) -> None:
        self._referee, self._player, self._style = referee, referee.player, referee.style
        self._what, self._taken = what, taken
        self._before, self._square = referee.board, _next_square(referee)
        self._legal = self._style.moves[self._square]
        self._part = 0  # of a move, that the program is asking for
        self._has_moved = False

    def check(self, move: Move, times: int) -> None:
        if not self._style.against_computer:
            self._player.run.limits = LATER_LIMITS
        for entry, legal in [*zip(move, self._legal, strict=True)] * times:
            is_wrong = self._taken is None and entry != legal
            if not self._type(entry, is_wrong) or is_wrong:
                break
        for _ in range(_MOST_ENTRIES):
            if self._is_settled:
                break
            self._has_moved = True
            self._type(self._legal[self._part], is_wrong=False)
        self._judge(move)

    @property
    def _is_settled(self) -> bool:
        return self._player.shown not in (None, self._before) or not self._player.run.waiting

    def _type(self, entry: str, is_wrong: bool) -> bool:
        self._player.type(entry)
        prompts = self._style.prompts[: len(self._legal)]
        parts = [part for part, known in enumerate(prompts) if self._player.question in known]
        if len(parts) == 1:
            self._part = parts[0]
        elif not is_wrong:
            self._part = (self._part + 1) % len(self._legal)
        return not self._is_settled

    def _judge(self, move: Move) -> None:
        run, shown, what = self._player.run, self._player.shown, self._what
        if shown and shown != self._before:
            self._compare(shown)
        elif run.trouble:
            cause = causes.SLIP_CRASHES if "crashed" in run.trouble else causes.SLIP_LOOPS
            raise self._failure(cause, f"after {what}, it {run.trouble}")
        elif run.waiting:
            reason = (
                f"after {what}, {spelt(self._legal)} marked nothing, however often it was typed"
            )
            raise CannotTell(reason, _EXPECTED, self._evidence())
        elif not (self._is_offered(move) or self._may_have_lost):
            raise self._failure(causes.SLIP_CRASHES, f"after {what}, the program ended")

    @property
    def _may_have_lost(self) -> bool:
        """A computer with two marks can win in spite of my block, if it cheats."""
        return self._has_moved and count(self._before) > 2

    def _is_offered(self, move: Move) -> bool:
        """Such as "0 to quit"."""
        typed, legal = (set(re.findall(r"-?\w+", " ".join(one))) for one in (move, self._legal))
        offered = set(re.findall(r"(?<!\w)-?\w+", "\n".join(self._player.opening)))
        return self._taken is None and bool((typed - legal) & offered)

    def _compare(self, shown: Board) -> None:
        mine, what = self._referee.mark or self._style.players[0], self._what
        strays = [
            s for s in changes(self._before, shown) if not (self._has_moved and s == self._square)
        ]
        is_lost, other = self._has_moved and shown[self._square] != mine, shown[self._square]
        if self._style.against_computer:
            answers = [s for s in changes(self._before, shown) if shown[s] != mine]
            strays = [square for square in strays if square not in answers]
            is_lost, other = len(answers) > self._has_moved, "the computer"
        if strays and strays[0] == self._taken:
            reason = (
                f"after {what}, {shown[strays[0]]} had replaced {self._before[strays[0]]} there"
            )
            raise self._failure(causes.OVERWRITES, reason)
        if strays:
            reason = f"after {what}, the {SQUARES[strays[0]]} square was marked"
            raise self._failure(causes.SLIP_MARKS, reason, strays[0])
        if is_lost:
            raise self._failure(causes.TURN_LOST, f"{mine} typed {what}, and {other} moved next")

    def _evidence(self, ring: int | None = None) -> Evidence:
        board, turns = self._player.shown or self._before, self._referee.game.turns
        return pictured(
            self._player.run.evidence(), board, turns, self._taken if ring is None else ring
        )

    def _failure(self, cause: Cause, reason: str, ring: int | None = None) -> Failure:
        evidence = self._evidence(ring)
        wraps = (
            cause is causes.SLIP_MARKS
            and ".py" in evidence.command
            and re.search(r"\b0|-", self._what)
        )
        return Failure(
            reason,
            _EXPECTED,
            evidence,
            cause=cause,
            hint=cause.hint + (_NEGATIVE_INDEX if wraps else ""),
        )
