"""A board and the moves that led to it, as text and as SVG."""

from html import escape
from textwrap import wrap

from maze_judge.running.evidence import Evidence

from .model import LINES, SQUARES, Board, lines_on

_PEN = 'fill="none" stroke-linecap="round" stroke-width'


def as_text(board: Board, moves: list[tuple[str, int]]) -> list[str]:
    rows = [" " + " | ".join(mark or " " for mark in board[top : top + 3]) for top in (0, 3, 6)]
    ruling = "---+---+---"
    grid = [rows[0], ruling, rows[1], ruling, rows[2]]
    return [
        *(row.rstrip() for row in grid),
        *(wrap(f"Moves: {_listed(moves)}", 72) if moves else []),
    ]


def _listed(moves: list[tuple[str, int]]) -> str:
    return ", ".join(f"{mark} {SQUARES[square]}".strip() for mark, square in moves)


def _middle(square: int) -> tuple[int, int]:
    return square % 3 * 10 + 5, square // 3 * 10 + 5


def as_svg(evidence: Evidence) -> str:
    if "board" not in evidence.extra:
        return ""
    board, ring = tuple(evidence.extra["board"]), evidence.extra["ring"]
    moves = [(mark, square) for mark, square in evidence.extra["moves"]]
    shapes = [
        f'<path d="M10 1v28M20 1v28M1 10h28M1 20h28" style="stroke:var(--line)" {_PEN}=".4"/>'
    ]
    for name in lines_on(board):
        (x1, y1), (x2, y2) = _middle(LINES[name][0]), _middle(LINES[name][2])
        path = f'd="M{x1} {y1}L{x2} {y2}"'
        shapes.append(f'<path {path} style="stroke:var(--walk)" opacity=".3" {_PEN}="5"/>')
    if ring is not None:
        x, y = _middle(ring)
        box = f'x="{x - 4}" y="{y - 4}" width="8" height="8" rx="1"'
        shapes.append(f'<rect {box} style="stroke:var(--alarm)" {_PEN}=".5"/>')
    for square, mark in enumerate(board):
        if mark:
            shapes.append(_text(mark, *_middle(square), size=6 if len(mark) == 1 else 3))
    for number, (_, square) in enumerate(moves, 1):
        x, y = _middle(square)
        shapes.append(_text(str(number), x - 3, y - 3, size=1.8))
    caption = "The small numbers give the order of the moves that were typed." if moves else ""
    return (
        '<figure><svg viewBox="0 0 30 30" width="180" role="img" '
        f'aria-label="The board after these moves: {escape(_listed(moves) or "none")}">'
        f"{''.join(shapes)}</svg><figcaption>{caption}</figcaption></figure>"
    )


def _text(text: str, x: int, y: int, size: float) -> str:
    style = f"font:{size}px sans-serif;fill:var(--ink);text-anchor:middle"
    return f'<text x="{x}" y="{y + size * 0.36:.1f}" style="{style}">{escape(text)}</text>'
