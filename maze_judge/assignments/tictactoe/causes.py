"""The kinds of bug that tic-tac-toe programs have, in the order in which to fix them."""

from maze_judge.spec.failures import Cause

MISSING_IMPORT = Cause(
    "missing-import",
    "The program imports something that is not installed.",
    "Do without it, or ask whether your course allows it.",
)
NO_GAME = Cause(
    "no-game",
    "The program stops before a game can begin.",
    "Run it in a terminal, with no arguments. It should show a board and ask for a move.",
)
CRASH_IN_PLAY = Cause(
    "crash-in-play",
    "The program crashes or hangs on a legal move.",
    "Type the moves below, and see what the last one does.",
)
WRONG_SQUARE = Cause(
    "wrong-square",
    "A move does not mark the square that was chosen.",
    "Follow that move from what is typed to the place in the board, and on to the printing.",
)
TURN_KEPT = Cause(
    "turn-kept",
    "The same player moves twice running.",
    "Change the player once after every accepted move.",
)
ENDS_EARLY = Cause(
    "ends-early",
    "The game gives a result when nobody has three in a line.",
    "Compare the marked squares with the lines that you check, and see how you count moves.",
)
LINE_MISSED = Cause(
    "line-missed",
    "Three in a line does not always win.",
    "After every move, check all eight lines: three rows, three columns and two diagonals.",
)
NO_RESULT = Cause(
    "no-result",
    "The game ends without saying who won, or that nobody did.",
    "Print one message when X wins, another when O wins, and a third for a draw.",
)
WRONG_WINNER = Cause(
    "wrong-winner",
    "The wrong player is named as the winner.",
    "Name the player whose mark is on the completed line.",
)
DRAW_MISSED = Cause(
    "draw-missed",
    "A full board does not end the game.",
    "When a move does not win, check whether any square is still free.",
)
DRAW_AS_WIN = Cause(
    "draw-as-win",
    "A draw is announced as a win.",
    "The game can end in two ways. Name a winner only when there is a line.",
)
WIN_AS_DRAW = Cause(
    "win-as-draw",
    "A win is announced as a draw.",
    "Look for a line first, and call a draw only if there is none.",
)
GOES_ON = Cause(
    "goes-on",
    "The game goes on after its result.",
    "Leave the game's loop as soon as you have printed the result.",
)
OLD_BOARD = Cause(
    "old-board",
    "A second game begins with the marks of the first.",
    "Empty the board, and set the count of moves back, inside the loop that starts each game.",
)
CRASH_AT_END = Cause(
    "crash-at-end",
    "The program crashes or hangs at the end of a game.",
    "Check for a result after every move, and then leave the game's loop.",
)
COMPUTER_OVERWRITES = Cause(
    "computer-overwrites",
    "The computer marks a square that is taken.",
    "Let it choose only among the free squares.",
)
COMPUTER_SKIPS = Cause(
    "computer-skips",
    "The computer sometimes makes no move.",
    "Whenever a square is free, its turn must end with one more mark on the board.",
)
COMPUTER_REPEATS = Cause(
    "computer-repeats",
    "The computer makes more than one move in a turn.",
    "End its turn as soon as it has marked a square.",
)
COMPUTER_LATE = Cause(
    "computer-late",
    "The computer moves after it has lost.",
    "Check for a win after the player's move, before the computer's turn.",
)
OVERWRITES = Cause(
    "overwrites",
    "A taken square can be marked again.",
    "Before you mark a square, check that it is free, and keep asking until it is.",
)
SLIP_MARKS = Cause(
    "slip-marks",
    "Something that is not a square marks a square.",
    "Check both ends of the range before you use a number.",
)
TURN_LOST = Cause(
    "turn-lost",
    "A refused move costs the player the turn.",
    "Keep asking the same player until the move is accepted, and only then change player.",
)
TRIES_COUNTED = Cause(
    "tries-counted",
    "A refused move makes the game end too soon.",
    "Count a move only when it has marked a square.",
)
SLIP_CRASHES = Cause(
    "slip-crashes",
    "A mistyped move crashes the program, or ends the game.",
    "Check what was typed before you use it, and ask again if it is not a free square.",
)
SLIP_LOOPS = Cause(
    "slip-loops",
    "After a mistyped move, the program never takes another.",
    "Read a new move each time round the loop. A failed scanf, cin >> or nextInt leaves the "
    "letter unread, so throw away the rest of that line.",
)

CAUSES = tuple(value for value in dict(globals()).values() if isinstance(value, Cause))
