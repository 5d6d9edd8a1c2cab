"""Steps about bin/maze alone: its exact words, and what it does beyond the brief."""

import ctypes
import os
import resource
import shlex
import threading

from pytest_bdd import given, parsers, then, when

from .driver import MAZE as COMMAND
from .driver import PROMPT
from .model import Maze, data_file, unframed
from .our_game import OurGame, expect
from .pipes import PipedGame
from .steps import DIRECTION, MAZE

FILE = '"(?P<file>[^"]+)"'
COPY = f"{FILE} is a copy of {MAZE}"
ARROWS = {"up": "\x1b[A", "down": "\x1b[B", "right": "\x1b[C", "left": "\x1b[D"}
KEYS = {"Backspace": "\x7f", "Delete": "\x1b[3~", "Escape": "\x1b", "Enter": "\r"}
KEYS |= {"Ctrl-C": "\x03", "Ctrl-D": "\x04", "Ctrl-U": "\x15"}
MEGABYTE = 2**20
_PR_CAPBSET_DROP, _CAP_DAC_OVERRIDE, _CAP_DAC_READ_SEARCH = 24, 1, 2


def saved(name: str) -> bytes:
    return data_file("mazes", name).read_bytes()


# Files of my own


@given(parsers.re(f"{FILE} holds:"))
def file_holds(game: OurGame, file: str, docstring: str) -> None:
    (game.folder / file).write_text(Maze(tuple(unframed(docstring))).text())


@given(parsers.re(COPY))
def copy(game: OurGame, file: str, name: str) -> None:
    (game.folder / file).write_bytes(saved(name))


@given(parsers.re(rf"{COPY} in (?P<encoding>\S+), (?P<mark>with|without) a byte-order mark"))
def copy_in_encoding(game: OurGame, file: str, name: str, encoding: str, mark: str) -> None:
    text = ("\ufeff" if mark == "with" else "") + saved(name).decode()
    (game.folder / file).write_text(text, encoding)


@given(parsers.re(rf"{COPY}, with empty lines after it up to (?P<size>\d+) bytes"))
def padded_copy(game: OurGame, file: str, name: str, size: str) -> None:
    (game.folder / file).write_bytes(saved(name).ljust(int(size), b"\n"))


@given(parsers.re(f'{COPY}, with the line "(?P<line>.*)" above it'))
def copy_under_a_line(game: OurGame, file: str, name: str, line: str) -> None:
    (game.folder / file).write_bytes(f"{line}\n".encode() + saved(name))


@given(parsers.re(f"{COPY}, with the byte 0x(?P<byte>..) for its first path"))
def copy_with_a_byte(game: OurGame, file: str, name: str, byte: str) -> None:
    (game.folder / file).write_bytes(saved(name).replace(b" ", bytes.fromhex(byte), 1))


@given(parsers.re(rf"{FILE} is the first (?P<size>\d+) bytes of {MAZE}"))
def part_of_a_file(game: OurGame, file: str, size: str, name: str) -> None:
    (game.folder / file).write_bytes(saved(name)[: int(size)])


@given(parsers.parse('"{file}" is a row of {width:d} walls with a "{mark}" at column {column:d}'))
def one_long_row(game: OurGame, file: str, width: int, mark: str, column: int) -> None:
    (game.folder / file).write_text(Maze(("#" * width,)).marked((0, column - 1), mark).text())


# Other ways to start


@given(parsers.parse("my terminal has {columns:d} columns and {rows:d} rows"))
def terminal_size(game: OurGame, columns: int, rows: int) -> None:
    game.rows_and_columns = rows, columns


@given(parsers.re('(?P<variable>[A-Z_]+) is set to "(?P<value>.*)"'))
def set_variable(game: OurGame, variable: str, value: str) -> None:
    game.env[variable] = value


@given(
    parsers.parse(
        "I am playing a room of {width:d} by {height:d},"
        " with a pillar on every fifth square and S in the middle"
    )
)
def play_a_room(game: OurGame, width: int, height: int) -> None:
    rows = ("".join(" " if (x + y) % 5 else "#" for x in range(width)) for y in range(height))
    room = Maze(tuple(rows)).marked((height // 2, width // 2), "S").marked((0, 0), "E")
    game.start_on_drawn(room, room.size)


@when(parsers.re('I start the game with the arguments "(?P<arguments>.*)"'))
def start_with_arguments(game: OurGame, arguments: str) -> None:
    game.start(shlex.split(arguments))


@when(parsers.re(f"I start the game on {MAZE} through a link in another folder"))
def start_through_a_link(game: OurGame, name: str) -> None:
    (game.folder / "link").symlink_to(COMMAND)
    game.start([f"{name}.txt", *map(str, Maze.named(name).size)], command=game.folder / "link")


@when("I start the game on a file that I may not read")
def start_on_a_locked_file(game: OurGame) -> None:
    (game.folder / "locked").touch(mode=0)
    game.start(["locked", "7", "7"], preexec_fn=_heed_permissions)


def _heed_permissions() -> None:
    """Root would read the file all the same."""
    for capability in (_CAP_DAC_OVERRIDE, _CAP_DAC_READ_SEARCH):
        ctypes.CDLL(None).prctl(_PR_CAPBSET_DROP, capability, 0, 0, 0)


# Pipes


@when(parsers.re(f"I start the game on a pipe that carries {MAZE}"))
def start_on_a_pipe(game: OurGame, name: str) -> None:
    os.mkfifo(pipe := game.folder / "pipe")
    threading.Thread(target=pipe.write_bytes, args=[saved(name)], daemon=True).start()
    game.start([pipe.name, *map(str, Maze.named(name).size)])


@when(parsers.re(f'I pipe the keys in "(?P<keys>.+)" into a game of {MAZE}'))
def pipe_keys(game: OurGame, keys: str, name: str) -> None:
    game.pipe(name, data_file("inputs", keys).read_bytes())


@when(
    parsers.parse(
        'I pipe two lines of {length:d} characters, each with one D, into a game of "{name}"'
    )
)
def pipe_long_lines(game: OurGame, length: int, name: str) -> None:
    game.pipe(name, b"\n".join([b"d".rjust(length)] * 2))


@when(
    parsers.parse(
        'I pipe a line of {size:d} MB and then an S into a game of "{name}"'
        " that has {memory:d} MB of memory"
    )
)
def pipe_a_huge_line(game: OurGame, size: int, name: str, memory: int) -> None:
    limit = resource.RLIMIT_DATA, (memory * MEGABYTE, memory * MEGABYTE)
    game.pipe(name, b"d" * size * MEGABYTE + b"\ns", preexec_fn=lambda: resource.setrlimit(*limit))


@when(parsers.re(f"I watch the keys in {FILE} play a game of {MAZE}"))
def watch_keys(game: OurGame, file: str, name: str) -> None:
    def leave_only_the_output_on_the_terminal() -> None:
        os.dup2(os.open(data_file("inputs", file), os.O_RDONLY), 0)
        os.dup2(os.open(os.devnull, os.O_WRONLY), 2)

    arguments = [f"{name}.txt", *map(str, Maze.named(name).size)]
    game.start(arguments, preexec_fn=leave_only_the_output_on_the_terminal)


@when(parsers.re(f"I type the keys in {FILE} into a game of {MAZE} whose output is saved"))
def type_with_the_output_saved(game: OurGame, file: str, name: str) -> None:
    ours, theirs = os.openpty()
    with open(ours, "wb", buffering=0) as keyboard, open(theirs, "rb") as terminal:
        keyboard.write(data_file("inputs", file).read_bytes())
        game.pipe(name, None, stdin=terminal, stderr=terminal)


@when(parsers.re(f"I start the game on {MAZE} with its output a closed pipe"))
def start_with_a_closed_pipe(game: OurGame, name: str) -> None:
    reading, writing = os.pipe()
    os.close(reading)
    with open(writing, "wb") as pipe:
        game.pipe(name, b"", stdout=pipe)


@when(
    parsers.re(f"I start the game on {MAZE} with (?P<stream>its output|standard error) a full disk")
)
def start_with_a_full_disk(game: OurGame, name: str, stream: str) -> None:
    with open("/dev/full", "wb") as full:
        game.pipe(name, b"", **{"stdout" if stream == "its output" else "stderr": full})


@when("I ask for the help with its output a full disk")
def help_with_a_full_disk(game: OurGame) -> None:
    with open("/dev/full", "wb") as full:
        game.runs = [PipedGame(["--help"], b"", env=game.env, stdout=full)]


@when(parsers.re(f"I start the game on {MAZE} with its input closed"))
def start_with_no_input(game: OurGame, name: str) -> None:
    game.pipe(name, b"", preexec_fn=lambda: os.close(0))


# Typing


@when(parsers.re('I enter the line "(?P<line>.*)"'))
def enter_line(game: OurGame, line: str) -> None:
    game.terminal.type(line)


@when(parsers.re(f"I press the {DIRECTION} arrow, and Enter"))
def press_arrow(game: OurGame, direction: str) -> None:
    game.terminal.type(ARROWS[direction])


@when(parsers.re("I press (?:the keys )?(?P<keys>Ctrl-C|(?<=keys ).+)"))
def press_keys(game: OurGame, keys: str) -> None:
    game.terminal.press("".join(KEYS.get(key, key) for key in keys.split(", ")))


# What I see


@then(parsers.re('I am told "(?P<message>.+)"'))
def am_told(game: OurGame, message: str) -> None:
    game.expect_told(message)


@then(parsers.re('I am not told "(?P<message>.+)"'))
def am_not_told(game: OurGame, message: str) -> None:
    expect(message not in game.run.reply, f"no {message!r} in the reply")


@then("I see:")
def see(game: OurGame, docstring: str) -> None:
    game.expect_reply(f"{docstring}\n")


@then(parsers.re('I see only "(?P<line>.*)"'))
def see_only(game: OurGame, line: str) -> None:
    game.expect_reply(f"{line}\n" if line else "")


@then("I see the whole map, and then:")
def see_map_and_more(game: OurGame, docstring: str) -> None:
    whole = Maze(game.rows).marked(game.place, "X")
    game.expect_reply(f"{whole.text()}\n{Maze(tuple(unframed(docstring))).text()}")


@then(parsers.re("my surroundings are (?P<shown>shown|not shown)"))
def surroundings(game: OurGame, shown: str) -> None:
    expect(("Around you" in game.run.reply) == (shown == "shown"), f"the surroundings {shown}")


@then(parsers.re('the prompt is "(?P<prompt>.+)"'))
def prompt_is(game: OurGame, prompt: str) -> None:
    expect(game.run.waiting and prompt == PROMPT, f"the prompt {prompt!r}")


@then(parsers.re('the line that I typed reads "(?P<line>.*)"'))
def line_reads(game: OurGame, line: str) -> None:
    expect(game.terminal.echo == line, f"{line!r} after the prompt, not {game.terminal.echo!r}")


@then("the terminal shows what is typed again")
def echoes(game: OurGame) -> None:
    expect(game.terminal.is_echoing, "the terminal to echo")


@then(parsers.parse("the X is at row {row:d}, column {column:d}"))
def x_is_at(game: OurGame, row: int, column: int) -> None:
    game.terminal.type("m")
    game.expect_reply(Maze(game.rows).marked((row - 1, column - 1), "X").text())


@then(parsers.re("the X is (?P<look>yellow|plain)"))
def x_looks(game: OurGame, look: str) -> None:
    drawn = Maze(game.rows).marked(game.place, "\x1b[1;7;33mX\x1b[0m" if look == "yellow" else "X")
    expect(game.terminal.coloured_reply == drawn.text(), f"a map whose X is {look}")


@then(parsers.re('the refusal begins "(?P<line>.+)"'))
def refusal_begins(game: OurGame, line: str) -> None:
    game.expect_refusal("")
    expect(game.run.reply.startswith(f"{line}\n"), f"this first line:\n{line}")


@then(parsers.parse("the refusal shows {count:d} characters of the row"))
def refusal_shows(game: OurGame, count: int) -> None:
    game.expect_refusal("")
    row = "".join(game.run.reply.split("\n")[1:2]).strip()
    expect(len(row) == count, f"{count} characters of the row, not {len(row)}")


@then(parsers.parse("the exit status is {status:d}"))
def exit_status(game: OurGame, status: int) -> None:
    game.expect_ended(status)
    am_not_told(game, "Traceback")


@then(parsers.re('standard error has "(?P<message>.+)", and standard output does not'))
def on_standard_error(game: OurGame, message: str) -> None:
    assert isinstance(game.run, PipedGame), "A terminal does not tell the two apart."
    expect(message in game.run.errors and message not in game.run.output, "it on standard error")
