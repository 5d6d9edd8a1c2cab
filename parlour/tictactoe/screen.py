"""The board and the words that a player sees."""

from rich.text import Text

from .record import HUMAN, Record
from .rules import SIGNS, Square, State

HELP = (
    "Type a row and a column, such as 2 3 or 2,3. Rows count down from the top.",
    "[X] is the last move. Other commands: hint, board, help, quit.",
    "Every move is saved as it is made.",
)
NUMBERED = "One number will do: 1 to 3 are the top row, 4 to 6 the middle, 7 to 9 the last."
DEAD = "No line can be completed any more."
_COLOURS = {"X": "bold red", "O": "bold cyan"}


def kind(player_type: str) -> str:
    return "human" if player_type == HUMAN else "computer"


def place(square: Square) -> str:
    return f"{square[0] + 1} {square[1] + 1}"


def heading(record: Record) -> str:
    sides = [
        kind(side) + (f" ({record.level})" if side != HUMAN else "")
        for side in (record.x, record.o)
    ]
    return (
        f"{record.size} by {record.size}, {record.win} in a row. X is {sides[0]}, O is {sides[1]}."
    )


def last_move(record: Record) -> str:
    move = record.moves[-1]
    return f"{SIGNS[1 - len(record.moves) % 2]} ({kind(move.type)}) plays {place(move.square)}."


def result(state: State) -> str:
    return f"{state.winner} wins." if state.winner else "A draw."


def standing(state: State) -> str:
    if not state.over:
        return f"{SIGNS[state.turn]} to play"
    return f"{state.winner} won" if state.winner else "drawn"


def board(state: State) -> list[Text]:
    signs = {square: SIGNS[number % 2] for number, square in enumerate(state.squares)}
    rows = [Text("   " + "".join(f"{column:>2} " for column in range(1, state.size + 1)))]
    for row in range(state.size):
        line = Text(f"{row + 1:>2} ")
        for square in ((row, column) for column in range(state.size)):
            sign = signs.get(square, ".")
            if square in state.winning_line:
                line.append(f"*{sign}*", f"{_COLOURS[sign]} reverse")
            else:
                is_last = state.squares[-1:] == (square,)
                line.append(f"[{sign}]" if is_last else f" {sign} ", _COLOURS.get(sign))
        rows.append(line)
    return rows
