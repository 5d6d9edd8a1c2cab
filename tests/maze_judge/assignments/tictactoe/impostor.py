"""A beginner's tic-tac-toe. Its arguments are switches, which choose its style and its faults."""

import os
import sys
import time
from _random import Random  # the module random would double the time of a start

ON = set(sys.argv[1:])
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
WORDS = [f"{row}-{column}" for row in ("top", "mid", "low") for column in "LMR"]
ENGLISH = {
    "turn": "{}'s turn",
    "move": "Your move: ",
    "row": "Row: ",
    "column": "Column: ",
    "bad": "You cannot go there.",
    "win": "{} wins!",
    "draw": "It is a draw.",
    "again": "Play again? (y/n) ",
    "name": "Name of player {}: ",
    "menu": "1) Against the computer\n2) Two players\n3) Quit\nYour choice: ",
}
PORTUGUESE = {
    "turn": "Vez de {}",
    "move": "Onde quer jogar? ",
    "row": "Linha: ",
    "column": "Coluna: ",
    "bad": "Jogada inválida.",
    "win": "O jogador {} venceu!",
    "draw": "Deu velha.",
    "again": "Outra partida? (s/n) ",
    "name": "Quem é o jogador {}? ",
    "menu": "1 - Contra a máquina\n2 - Dois jogadores\nOpção: ",
}
JAPANESE = ENGLISH | {"turn": "{}の番です", "move": "場所: ", "win": "{}の勝ち", "draw": "引き分け"}
SAY = PORTUGUESE if "portuguese" in ON else JAPANESE if "japanese" in ON else ENGLISH
TYPED = []
BLANKS = {"emoji": "⬜", "digits": "0", "bare": "-", "tight": "-"}


def dice():
    """Each start has its own luck, and every run of the tests has the same starts."""
    with open(os.environ["STARTS"], "ab", buffering=0) as starts:
        starts.write(b".")
        return Random(starts.tell())


DICE = dice()
OLD_BOARD = [""] * 9


def pick(items):
    return items[int(DICE.random() * len(items))]


def draw(board):
    first = 0 if "from-0" in ON else 1
    blank = next((blank for switch, blank in BLANKS.items() if switch in ON), " ")
    cells = [
        mark or (str(n + first) if "numbered" in ON else blank) for n, mark in enumerate(board)
    ]
    if "junk" in ON:
        cells[6:] = [mark or pick("#%&?@~$^") for mark in board[6:]]
    if "colour" in ON:
        cells = [f"\033[1;{31 + (cell == 'X')}m{cell}\033[0m" for cell in cells]
    rows = [cells[top : top + 3] for top in ((6, 3, 0) if "keypad" in ON else (0, 3, 6))]
    if "clears" in ON:
        print("\033[H\033[2J", end="")
    if "redraws" in ON:
        print("\033[2J\033[3;1H", end="")
    if "key-above" in ON:
        print(" 1 | 2 | 3\n---+---+---\n 4 | 5 | 6\n---+---+---\n 7 | 8 | 9\n")
    if "scores" in ON:
        print("X wins: 0\nO wins: 0")
    if "prose" in ON:
        print(f"There are {sum(map(bool, board))} marks on the board.")
    elif "one-list" in ON:
        print(rows)
    elif "labelled-lists" in ON:
        print("   0  1  2", *(f"{n} [{', '.join(row)}]" for n, row in enumerate(rows)), sep="\n")
    elif "underscores" in ON:
        print(*("|".join(f"_{cell.strip() or '_'}_" for cell in row) for row in rows), sep="\n")
    elif "lists" in ON:
        print(*([int(c) if c.isdigit() else c for c in row] for row in rows), sep="\n")
    elif ON & {"bare", "digits"}:
        print(*(" ".join(row) for row in rows), sep="\n")
    elif ON & {"tight", "emoji"}:
        print(*("".join(row) for row in rows), sep="\n")
    elif "brackets" in ON:
        print(*("".join(f"[{cell}]" for cell in row) for row in rows), sep="\n")
    elif "boxed" in ON:
        inside = (f"{n} │ {' │ '.join(row)} │\n" for n, row in enumerate(rows, 1))
        print("    A   B   C\n  ┌───┬───┬───┐")
        print("  ├───┼───┼───┤\n".join(inside) + "  └───┴───┴───┘")
    elif "roomy" in ON:
        gap = "     |     |\n"
        print("_____|_____|_____\n".join(f"{gap}  {'  |  '.join(row)}\n" for row in rows) + gap)
    else:
        keys = [(f"     {n} | {n + 1} | {n + 2}" if "key-beside" in ON else "") for n in (1, 4, 7)]
        lines = (f" {' | '.join(row)}{key}" for row, key in zip(rows, keys, strict=True))
        print("\n---+---+---\n".join(lines))


def one_key(prompt):
    import termios
    import tty

    modes = termios.tcgetattr(0)
    tty.setcbreak(0)
    print(prompt, end="", flush=True)
    key = os.read(0, 1).decode()
    termios.tcsetattr(0, termios.TCSANOW, modes)
    print()
    return key


def number(text, most):
    """Counted from 0."""
    while "floods" in ON and not text.lstrip("-").isdigit():
        print(SAY["bad"])
    value = int(text) - ("from-0" not in ON)
    if value >= most and "high-crashes" in ON:
        raise IndexError(value)
    if value >= most or (value < 0 and "wraps" not in ON):
        raise ValueError(value)
    return value % most


def part(prompt):
    while True:
        try:
            return number(input(prompt), 3)
        except ValueError:
            if ON & {"letter-crashes", "slip-loses-turn"}:
                raise
            print(SAY["bad"])


def read_square():
    if "asks-each-again" in ON:
        return 3 * part(SAY["row"]) + part(SAY["column"])
    if "two-prompts" in ON:
        row, column = input(SAY["row"]), input(SAY["column"])
        return 3 * number(row, 3) + number(column, 3)
    text = (one_key if "one-key" in ON else input)("" if "no-prompt" in ON else SAY["move"])
    TYPED.append(text)
    if "nine-tries" in ON and len(TYPED) > 9:
        sys.exit()
    if "zero-quits" in ON and text == "0":
        sys.exit()
    if "words" in ON:
        return WORDS.index(text)
    if "secret" in ON:
        return list("!@#$%^&*(").index(text)
    if "boxed" in ON:
        return 3 * number(text[1:], 3) + "abc".index(text[:1].lower())
    if ON & {"pair", "comma"}:
        row, column = text.split("," if "comma" in ON else None)
        return 3 * number(row, 3) + number(column, 3)
    return number(text, 9)


def ask(board, mark):
    """None if the turn is lost."""
    for tries in range(1000):
        try:
            square = read_square()
        except ValueError as error:
            is_unguarded = "letter-crashes" in ON or ("x-unguarded" in ON and mark == "X")
            if is_unguarded and "literal" in str(error):
                raise
            if "slip-loses-turn" in ON:
                return None
        else:
            is_free = not board[square] or ("sees-only-x" in ON and board[square] != "X")
            if is_free or "overwrites" in ON or ("asks-again-once" in ON and tries):
                return 4 if "wrong-square" in ON and square == 5 and not board[4] else square
            if "taken-loses-turn" in ON:
                return None
        print(SAY["bad"])
        if "pauses" in ON:
            input("Press Enter to continue")
    return None


def winner(board):
    lines = [line for line in LINES if not ("no-bottom-row" in ON and line == (6, 7, 8))]
    lines = [(0, 4, 7) if "bad-diagonal" in ON and line == (0, 4, 8) else line for line in lines]
    for a, b, c in lines + ([(2, 3, 4)] if "extra-line" in ON else []):
        if board[a] == board[b] == board[c] and (board[a] or "empty-line-hides" in ON):
            return board[a]
    return ""


def computers_moves(board, mark, other):
    free = [square for square in range(9) if not board[square]]
    if "computer-overwrites" in ON:
        return [pick([square for square in range(9) if board[square] != mark])]
    if "computer-skips" in ON and len(free) == 4:
        return []
    if "computer-gives-up" in ON and len(free) in (1, 4):
        return []
    if "computer-repeats" in ON and len(free) == 6:
        return free[:2]
    for player in (mark, other) if "clever" in ON else ():
        for square in free:
            if winner([*board[:square], player, *board[square + 1 :]]):
                return [square]
    return [next(s for s in (4, 0, 2, 6, 8, *free) if s in free) if "clever" in ON else pick(free)]


def announce(board, won, names):
    loser = next(mark for mark in names if mark != won)
    is_draw = not won or ("full-board-first" in ON and all(board))
    is_wrong = "names-loser" in ON or ("wrong-on-one-line" in ON and board[3:6] == [won] * 3)
    named = loser if is_wrong or not won else next(iter(names)) if "always-x" in ON else won
    if "game-over" in ON:
        print("Game over.")
    elif "draw-is-win" in ON:
        print(SAY["win"].format(names[named]))
    elif "silent" not in ON:
        if not is_draw:
            print(SAY["win"].format(names[named]))
        if (is_draw or ("win-and-draw" in ON and all(board))) and "silent-draw" not in ON:
            print(SAY["draw"])
    if "crash-at-end" in ON:
        raise NameError("score")


def can_be_won(board, mark, other):
    moves = ([*board[:n], mark, *board[n + 1 :]] for n in range(9) if not board[n])
    return bool(winner(board)) or any(can_be_won(after, other, mark) for after in moves)


def play(names, computer):
    board, (mark, other) = OLD_BOARD if "keeps-the-board" in ON else [""] * 9, names
    if "random-starter" in ON and pick([True, False]):
        mark, other = other, mark
    while True:
        if mark == computer:
            time.sleep(0.01 if "sleeps" in ON else 0)
            squares = computers_moves(board, mark, other)
        else:
            if any(board) or "no-first-board" not in ON:
                draw(board)
            if "chatty" in ON:
                print(pick(["Hmm.", "Nice one!", "Think hard.", "Is that all?"]))
                print("Free:", [n + 1 for n in range(9) if not board[n]])
            if "no-prompt" not in ON:
                print(SAY["turn"].format(names[mark]))
            squares = [square for square in [ask(board, mark)] if square is not None]
        for square in squares:
            board[square] = mark
        won = winner(board)
        if won and "computer-late" in ON and mark != computer and not all(board):
            board[board.index("")] = other
        is_dead = "early-draw" in ON and not can_be_won(board, other, mark)
        is_dead |= "computer-gives-up" in ON and not squares and board.count("") == 1
        if won or is_dead or (all(board) and "never-draws" not in ON):
            if "no-last-board" not in ON:
                draw(board)
            announce(board, won, names)
            if not ("goes-on" in ON and won and not all(board)):
                return
        if "same-player" not in ON:
            mark, other = other, mark


def main():
    if "imports" in ON:
        __import__("colourful_words")
    if "rules" in ON:
        print("Three in a row wins, and a full board is a draw. So X wins here:")
        draw(["X", "X", "X", "O", "", "", "O", "", ""])
        input("Press Enter to begin")
    if "zero-quits" in ON:
        print("Type 0 to give up.")
    while "size" in ON and input("Quantas casas por lado? ") != "3":
        print(SAY["bad"])
    if "toss" in ON and input("Heads or tails? ") and pick([True, False]):
        input("You won the toss. X or O? ")
    if "ready" in ON and not input("Are you ready? Enter Yes or No. ").lower().startswith("y"):
        return
    mode = "1" if "computer" in ON else "2"
    while "menu" in ON and (mode := input(SAY["menu"])) not in ("1", "2"):
        if mode == "3":
            return
    marks = ["❌", "⭕"] if "emoji" in ON else ["1", "2"] if "digits" in ON else ["X", "O"]
    marks = ["x", "0"] if "zero" in ON else marks
    while "symbol" in ON and (chosen := input("X or O? ").upper()) != "X":
        if chosen == "O":
            marks.reverse()
            break
    names = [input(SAY["name"].format(n)) for n in (1, 2)] if "names" in ON else marks
    names = ["Player 1", "Player 2"] if "players" in ON else names
    while True:
        if "random-marks" in ON and pick([True, False]):
            marks = marks[::-1]
        play(dict(zip(marks, names, strict=True)), marks[1] if mode == "1" else None)
        if "restarts" not in ON and ("again" not in ON or input(SAY["again"]) not in ("y", "s")):
            return


main()
