"""The rules of tic-tac-toe, written apart from any program that plays it."""

import functools

Board = tuple[str, ...]  # nine squares in reading order, each a mark or ""
Line = tuple[int, int, int]

EMPTY: Board = ("",) * 9
SQUARES = (
    *("top left", "top middle", "top right"),
    *("middle left", "centre", "middle right"),
    *("bottom left", "bottom middle", "bottom right"),
)
LINES: dict[str, Line] = {
    "top row": (0, 1, 2),
    "middle row": (3, 4, 5),
    "bottom row": (6, 7, 8),
    "left column": (0, 3, 6),
    "middle column": (1, 4, 7),
    "right column": (2, 5, 8),
    "falling diagonal": (0, 4, 8),
    "rising diagonal": (2, 4, 6),
}
# The eight ways to turn or flip the board, each as where every square goes. All keep the lines.
SYMMETRIES = [
    tuple(
        3 * column + row if transposed else 3 * row + column for row in rows for column in columns
    )
    for transposed in (False, True)
    for rows in ((0, 1, 2), (2, 1, 0))
    for columns in ((0, 1, 2), (2, 1, 0))
]


def marked(board: Board, square: int, mark: str) -> Board:
    return (*board[:square], mark, *board[square + 1 :])


def free(board: Board) -> list[int]:
    return [square for square, mark in enumerate(board) if not mark]


def count(board: Board) -> int:
    return 9 - board.count("")


def changes(before: Board, after: Board) -> list[int]:
    return [square for square in range(9) if before[square] != after[square]]


@functools.cache
def lines_on(board: Board) -> tuple[str, ...]:
    """The names of the completed lines."""
    return tuple(
        name for name, (a, b, c) in LINES.items() if "" != board[a] == board[b] == board[c]
    )


def winner(board: Board) -> str:
    return next((board[LINES[name][0]] for name in lines_on(board)), "")


def is_over(board: Board) -> bool:
    return all(board) or bool(lines_on(board))


def winning_squares(board: Board, mark: str) -> list[int]:
    return [square for square in free(board) if winner(marked(board, square, mark)) == mark]


def can_be_won(board: Board, mover: str, other: str) -> bool:
    """Whether any way of playing on, however poor, completes a line."""
    return bool(lines_on(board)) or any(
        can_be_won(marked(board, square, mover), other, mover) for square in free(board)
    )
