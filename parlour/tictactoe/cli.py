"""The command line: start, load, resume, list or replay a game."""

import sys
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from .. import InvalidFileError, StorageError, UsageError, answers, command
from ..command import LEVELS
from ..console import Console, EndOfInputError, plain
from ..store import Store
from . import screen
from .archive import Archive, Game, keep_original, load
from .gamefile import to_xml
from .play import play
from .record import COMPUTER, HUMAN, Record
from .rules import LARGEST, SMALLEST

_TYPES = {"human": HUMAN, "computer": COMPUTER}
_KINDS = tuple(_TYPES)
_LATEST = -1
_GOOD_RUN = 5  # on a larger board, a line right across is too easily blocked


def main() -> int:
    parser = command.Parser("tictactoe", "Tic-tac-toe on any board. With no arguments, it asks.")
    side = answers.whole_number(SMALLEST, LARGEST)
    parser.add_read("--size", side, "N", "the board is N by N, from 3 (the default) to 20")
    parser.add_read("--win", side, "K", "K in a row wins; N by default")
    parser.add_read("--x", answers.one_of(_KINDS), "human|computer", "human by default; X starts")
    parser.add_read("--o", answers.one_of(_KINDS), "human|computer", "computer by default")
    parser.add_read("--level", answers.one_of(LEVELS), "|".join(LEVELS), "hard by default")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--save", type=Path, metavar="FILE", help="keep the new game's XML in FILE")
    add("--load", type=Path, metavar="FILE", help="go on from an XML file, in that file")
    add("--resume", type=_game_id, nargs="?", const=_LATEST, metavar="ID", help="go on with a game")
    add("--list", action="store_true", help="list the games in the database")
    add("--replay", type=_game_id, metavar="ID", help="show a game move by move")
    return command.run(parser, _run)


def _game_id(text: str) -> int:
    if not (text.isdecimal() and len(text) < 10):
        raise UsageError(f"{text} is not a game's ID; --list shows them, and --load takes a file")
    return int(text)


def _run(options: Namespace, console: Console) -> None:
    if options.list:
        return _list(Archive(Store()), console)
    if options.replay is not None:
        return _replay(Archive(Store()).find(options.replay).record, console)
    archive, advice = Archive(Store()), ""
    if options.load:
        game = _load(options, archive, console)
    elif options.resume is not None:
        game = _resume(options, archive, console)
    else:
        record = _new(options if sys.argv[1:] else _ask(options, console))
        game = archive.start(record, options.save)
        if record.size > _GOOD_RUN and not options.win:
            advice = f"Five in a row makes a better game on a board this large: --win {_GOOD_RUN}"
    _play(game, archive, console, advice)
    while console.interactive and console.ask("Play again? (Y/N)", answers.yes):
        game = archive.start(replace(game.record, moves=(), seed=game.record.seed + 1), None)
        _play(game, archive, console)
    return None


def _play(game: Game, archive: Archive, console: Console, advice: str = "") -> None:
    try:
        console.say(
            f"Game {game.id}: {screen.heading(game.record)}", plain(f"Saved in {game.file}")
        )
        play(game, archive, console, advice)
    except (EndOfInputError, KeyboardInterrupt):
        console.say(
            f"The game is saved. To go on: {command.own_name('tictactoe')} --resume {game.id}"
        )
        raise


def _ask(options: Namespace, console: Console) -> Namespace:
    console.say("Tic-tac-toe. Enter takes the answer in brackets.")
    size = options.size = console.ask(
        "Board size, 3 to 20 [3]:", answers.whole_number(3, LARGEST, 3)
    )
    if size > SMALLEST:
        usual = min(size, _GOOD_RUN) if console.interactive else size
        prompt = f"How many in a row win, 3 to {size} [{usual}]:"
        win = console.ask(prompt, answers.whole_number(SMALLEST, size, usual))
        options.win = win if console.interactive or win < size else None  # unset, it draws advice
    options.x = console.ask("X is human or computer [human]:", answers.one_of(_KINDS, "human"))
    options.o = console.ask(
        "O is human or computer [computer]:", answers.one_of(_KINDS, "computer")
    )
    if "computer" in (options.x, options.o):
        options.level = console.ask(
            "Level: easy, medium or hard [hard]:", answers.one_of(LEVELS, "hard")
        )
    return options


def _new(options: Namespace) -> Record:
    size = options.size or SMALLEST
    if (options.win or size) > size:
        raise UsageError(f"--win must be from {SMALLEST} to {size}, the size of the board")
    record = Record(size, options.win or size, HUMAN, COMPUTER, "hard", command.some_seed(None))
    return _with_options(record, options)


def _with_options(record: Record, options: Namespace) -> Record:
    """The sides, the level and the seed may change in the middle of a game."""
    return replace(
        record,
        x=_TYPES.get(options.x, record.x),
        o=_TYPES.get(options.o, record.o),
        level=options.level or record.level,
        seed=record.seed if options.seed is None else options.seed,
    )


def _load(options: Namespace, archive: Archive, console: Console) -> Game:
    record, repairs, original = load(options.load, options.size, options.win)
    _require_unfinished(record, str(options.load))
    game = archive.adopt(_with_options(record, options), options.load)
    if repairs:
        console.say("Repaired:", *(f"- {repair}" for repair in repairs))
    if original != to_xml(record):
        console.say(plain(f"The original is kept as {keep_original(options.load, original)}"))
    archive.save(game)
    return game


def _resume(options: Namespace, archive: Archive, console: Console) -> Game:
    number = options.resume
    if number == _LATEST:
        number = _latest_unfinished(archive, console)
    game, notes = archive.resume(number)
    record = game.record
    if (options.size or record.size, options.win or record.win) != (record.size, record.win):
        raise UsageError("--size and --win cannot change a game that has begun")
    _require_unfinished(record, f"game {number}")
    game = replace(game, record=_with_options(record, options))
    archive.save(game)
    for note in notes:
        console.say(plain(note))
    return game


def _latest_unfinished(archive: Archive, console: Console) -> int:
    damage: list[str] = []
    unfinished = [game.id for game in archive.games(damage.append) if not game.record.state.over]
    if not unfinished:
        _require_sound(damage)
        raise UsageError("there is no unfinished game to resume")
    for line in "\n".join(damage).splitlines():
        console.say(plain(line))
    return unfinished[-1]


def _require_sound(damage: list[str]) -> None:
    if damage:
        raise StorageError("\n".join(damage))


def _require_unfinished(record: Record, name: str) -> None:
    if record.state.over:
        ending = screen.standing(record.state)
        raise InvalidFileError(f"{name} cannot go on: {ending} at step {len(record.moves)}")


def _list(archive: Archive, console: Console) -> None:
    row = "{:>4}  {:<16}  {:<12}  {:<8}  {:<8}  {:>5}  {}".format
    damage: list[str] = []
    lines = [
        row(
            game.id, f"{game.played.astimezone():%Y-%m-%d %H:%M}",
            f"{record.size}x{record.size} win {record.win}", screen.kind(record.x),
            screen.kind(record.o), len(record.moves), screen.standing(record.state),
        )
        for game in archive.games(damage.append)
        for record in [game.record]
    ]  # fmt: skip
    titles = row("ID", "Last played", "Board", "X", "O", "Moves", "Result")
    console.say(*([titles, *lines] if lines or damage else ["No games yet."]))
    _require_sound(damage)


def _replay(record: Record, console: Console) -> None:
    console.say(screen.heading(record))
    for count in range(1, len(record.moves) + 1):
        so_far = replace(record, moves=record.moves[:count])
        console.say("", f"Step {count}: {screen.last_move(so_far)}", *screen.board(so_far.state))
    state = record.state
    console.say(screen.result(state) if state.over else f"Unfinished: {screen.standing(state)}.")
