"""Each kind of bug that a maze program can have, in the order in which to fix them.

The editions' caps name these ids, as may a teacher's own, so an id never changes.
"""

from maze_judge.spec.failures import Cause

# Nothing can be played

MISSING_MODULE = Cause(
    "missing-module",
    "Your program needs a module or a library that is not here",
    "Upload every file of your own that it imports, and use only what the course provides.",
)
SKELETON = Cause(
    "skeleton",
    "Your program is only a skeleton so far",
    "Begin by reading the maze from its file, and printing it when M is typed.",
)
OTHER_ARGUMENTS = Cause(
    "other-arguments",
    "Your program wants other arguments than the brief gives it",
    "Compare your check of the number of arguments with the command in the example.",
)
AT_A_QUESTION = Cause(
    "waits-at-a-question",
    "Your program waits at a question, and no answer led to the game",
    "Take the maze from the command line, and begin the game without asking anything.",
)
REFUSES_ALL = Cause(
    "refuses-every-maze",
    "Your program refuses every valid maze",
    "Print the width and height that it counted. The newline after a row is not part of the row.",
)
NO_GAME = Cause(
    "no-game", "Your program takes keys, but M shows no map and reaching E does not win"
)
CRASH_LOADING = Cause(
    "crash-on-loading",
    "Your program crashes while it loads a valid maze",
    "Check that each pointer is given memory before it is used, and that each array is big enough.",
)
HANG_LOADING = Cause(
    "hang-on-loading",
    "Your program never finishes loading a valid maze",
    "Look for a loop that runs before the first key is read, and whose condition never changes.",
)

# The game itself

NEVER_AT_START = Cause(
    "never-at-the-start",
    "The player is not put on S",
    "Set the player's row and column from the place where S was found in the file.",
)
WRONG_START = Cause(
    "wrong-start",
    "In some mazes the player is not put on S",
    "S can be in any row and any column, the first and the last included.",
)
CANNOT_MOVE = Cause(
    "cannot-move",
    "None of W, A, S and D moves the player as it should",
    "Check that the new position is stored where the map and the next move will read it.",
)
DEAD_KEY = Cause(
    "dead-key",
    "One of the direction keys never moves the player",
    "Compare the code for that key with the code for one that works.",
)
WRONG_MOVE = Cause(
    "wrong-move",
    "A key moves the player to the wrong square",
    "Each key changes just the row or just the column, by exactly 1, and only once.",
)
ROW_ENDS = Cause(
    "path-at-a-rows-end",
    "The game goes wrong where a row begins or ends with a path",
    "Spaces at either end of a row are part of it, so remove only the newline."
    " The player may stand in the first and the last column.",
)
CRASH_IN_GAME = Cause("crash-in-game", "Your program crashes or hangs during a game")
MOVE_REFUSED = Cause(
    "legal-move-refused",
    "The player cannot always walk onto a path",
    "Only # and the edge of the map stop the player. See what else your check turns down.",
)
ENDS_EARLY = Cause(
    "ends-early",
    "The game ends before the player reaches E",
    "A win needs the player's row and the player's column both to be those of E.",
)
NEVER_WINS = Cause(
    "never-wins",
    "The game cannot be won",
    "After each move, check whether the player is on E. Check too that a move onto E is allowed.",
)
SOMETIMES_NO_WIN = Cause(
    "sometimes-no-win",
    "Reaching E does not always win",
    "Check for E in one place, after every move, whatever its direction.",
)
CRASH_AT_THE_END = Cause(
    "crash-at-the-end",
    "Your program crashes as the game ends",
    "Look at what is freed or closed on the way out. Each thing must be released once only.",
)
THROUGH_WALLS = Cause(
    "through-walls",
    "The player walks through walls",
    "Look at the square ahead first, and change the position only if it is not #.",
)
CRASH_AT_EDGE = Cause(
    "crash-at-an-edge",
    "Your program crashes when the player walks into the edge of the map",
    "Check that the new row and column are inside the maze before you look at that square.",
)
LEAVES_MAP = Cause(
    "leaves-the-map",
    "The edge of the map does not stop the player",
    "A maze may have gaps in its border. Refuse a move to beyond the first or last row or column.",
)
BUMP_MOVES = Cause(
    "bump-moves-player",
    "Walking into a wall moves the player somewhere else",
    "When a move is refused, leave the position as it was.",
)
MAP_MOVES = Cause(
    "map-moves-player",
    "Asking for the map moves the player",
    "Drawing the map should read the position, and never change it.",
)
BUMP_ENDS = Cause(
    "bump-ends-game",
    "Walking into a wall or the edge ends the game",
    "Print a warning, and then go round the loop for the next key.",
)
START_IS_WALL = Cause(
    "start-is-a-wall",
    "The player cannot step back onto S",
    "Allow a move onto any square that is not #.",
)
LATE_WIN = Cause(
    "late-win",
    "The win comes only after one more key",
    "Check for E straight after the move, before the next key is read.",
)
SILENT_WIN = Cause(
    "silent-win",
    "Reaching E ends the game without saying that it was won",
    "Print a message that appears on a win and at no other time.",
)
STAYS_OPEN = Cause(
    "stays-open",
    "The game does not close after a win",
    "Once the message is printed, end the program. Do not offer another game.",
)
OPENING = Cause(
    "starts-another-way",
    "The brief's command is not enough to start your game",
    "Take all that you need from the command line, as the brief gives it, and ask for nothing.",
)

# Valid mazes

SHAPE = Cause(
    "one-shape-only",
    "Your program does not play mazes of every shape",
    "Width comes first and counts columns; height counts rows. Look for one used for the other.",
)
GAPS = Cause(
    "needs-a-border",
    "Your program does not play a maze with gaps in its border",
    "A maze need not be walled in, and spaces at the start or end of a row are part of the row.",
)
FINAL_NEWLINE = Cause(
    "refuses-final-newline",
    "Your program refuses files that end in a newline",
    "Most editors put a newline after the last row. It does not begin another row.",
)
NO_FINAL_NEWLINE = Cause(
    "needs-final-newline",
    "Your program misreads a file whose last row has no newline after it",
    "Count the rows that you read, not the newlines, and remove a newline only if there is one.",
)
CRASH_AT_END_OF_FILE = Cause(
    "crash-at-the-end-of-the-file",
    "Your program crashes or hangs on the last line of some valid files",
    "The last row may end in a newline, or may not. Do not count on finding one.",
)
MEMORY_ERROR = Cause(
    "memory-error",
    "Your program uses memory that is not its own",
    "It may seem to work, and crash on another day. A row needs room for its newline and a \\0.",
)
WIDEST = Cause(
    "widest-mazes",
    "Your program does not play the widest mazes",
    "100 columns are allowed. In C, such a row needs 102 characters: its newline and a \\0 too.",
)
TALLEST = Cause(
    "tallest-mazes",
    "Your program does not play the tallest mazes",
    "100 rows are allowed. Check the limit, and the room that you keep for the rows.",
)
SMALLEST = Cause(
    "smallest-mazes",
    "Your program does not play the smallest mazes",
    "A width or a height of exactly 5 is allowed.",
)
LARGE_MAZES = Cause(
    "large-mazes",
    "Your program goes wrong in larger mazes",
    "Look for an array or a limit that is too small, or for a width used in place of a height.",
)
NO_ROUTE = Cause(
    "needs-a-route",
    "Your program does not play a maze whose exit cannot be reached",
    "The brief does not ask you to check for a route.",
)
SOME_MAZES = Cause("some-valid-mazes", "Your program does not play some valid mazes")

# The map, messages and keys

MAP_ENDS = Cause(
    "map-ends-game",
    "Asking for the map ends the game",
    "After drawing the map, go round the loop for the next key.",
)
NO_MAP = Cause(
    "no-map",
    "M does not show the whole maze",
    "Each time that M is typed, print every row and every column.",
)
MAP_TOGGLES = Cause(
    "map-toggles",
    "Every second M shows nothing",
    "M is not a switch. Print the map each time that it is typed.",
)
WRONG_MARK = Cause(
    "wrong-mark",
    "The map does not show the player's place with one X",
    "While printing the maze, put a capital X at the player's row and column, and nowhere else.",
)
MAP_UNASKED = Cause(
    "map-unasked", "The map is shown without being asked for", "Draw it only for M."
)
SILENT_WALL = Cause(
    "silent-wall",
    "Walking into a wall brings no warning",
    "Print a message each time that a wall stops the player, in every direction.",
)
SILENT_EDGE = Cause(
    "silent-edge",
    "Walking into the edge of the map brings no warning",
    "Your check of the map's limits needs a message too, at all four edges.",
)
NO_QUIT = Cause(
    "no-quit",
    "Q does not end the game",
    "Q must leave the main loop. A break inside a switch leaves only the switch.",
)
ONE_CASE = Cause(
    "one-letter-case",
    "A key works only as a capital, or only as a small letter",
    "Put the key into one case as soon as it is read, before comparing it with anything.",
)
CRASH_ON_INPUT = Cause(
    "crash-on-odd-input",
    "An unexpected line of input crashes your program",
    "A line may be empty, or longer than your buffer. Limit what you read, and check what you got.",
)
SLIP_ACTS = Cause(
    "unknown-key-acts",
    "Input that means nothing moves the player or ends the game",
    "For anything but the listed keys, change nothing and ask again.",
)

# Bad commands and files

CARRIES_ON = Cause(
    "complains-and-carries-on",
    "Your program reports an error, and then carries on",
    "After printing the error, end the program. Check what your loading function returns.",
)
NO_SHAPE_CHECK = Cause(
    "no-shape-check",
    "Mazes whose rows differ in length are not refused",
    "Compare the length of every row, without its newline, with the maze's width.",
)
NO_CHARACTER_CHECK = Cause(
    "no-character-check",
    "Mazes that hold stray characters are not refused",
    "Check every square. Only #, a space, S and E are allowed.",
)
MISSING_ARGUMENTS = Cause(
    "arguments-unchecked",
    "A command with the wrong number of arguments is not refused",
    "Check how many arguments there are before you use any of them.",
)
UNREADABLE_FILE = Cause(
    "file-unchecked",
    "A file that is missing, empty or unreadable is not refused",
    "Check that the file opened, and that each read from it worked.",
)
WRONG_SIZE = Cause(
    "size-unchecked",
    "A width or height that does not match the file is not refused",
    "Check that each is a whole number, and equals the columns or rows that the file really has.",
)
SIZE_LIMITS = Cause(
    "limits-unchecked",
    "A maze that is too small or too large is not refused",
    "Check both the width and the height. Each must be from 5 to 100.",
)
UNEVEN_ROW = Cause(
    "some-uneven-rows",
    "Some rows of the wrong length are not refused",
    "Any row may be too short or far too long, the first and the last included.",
)
EMPTY_LINE = Cause(
    "empty-line-skipped",
    "A maze with an empty line in the middle is not refused",
    "An empty line between two rows is a row of the wrong length. Do not skip it.",
)
SOME_STRAYS = Cause(
    "some-stray-characters",
    "Some stray characters are not refused",
    "Allow only #, a space, S and E, and check every square from the first to the last.",
)
SMALL_LETTERS = Cause(
    "small-letters-in-file",
    "A small s or e in the maze is not refused",
    "Do not change the case of what you read from the file.",
)
START_OR_EXIT_MISSING = Cause(
    "start-or-exit-unchecked",
    "A maze with no S or no E is not refused",
    "Count each as you read the maze, and check both counts at the end.",
)
SECOND_START_OR_EXIT = Cause(
    "second-start-or-exit",
    "A maze with a second S or E is not refused",
    "Count every S and every E, even two on one row. Each count must be exactly 1.",
)
PATCHY_CHECKS = Cause(
    "checks-some-mazes",
    "A fault that is refused in a small maze is missed in another",
    "Make sure that your checks run over the whole width and the whole height.",
)
CRASH_AFTER_REFUSAL = Cause(
    "crash-after-refusal",
    "Your program says what is wrong, and then crashes",
    "After the message, end with an error status. Free or close only what was really opened.",
)
WINDOWS_FILE = Cause(
    "windows-line-ends",
    "Your program does not play a maze that was saved on Windows",
    "Windows ends each row with \\r and then \\n. Remove both.",
)
BLANK_LINES_AFTER = Cause(
    "empty-lines-after",
    "Your program does not play a maze that has empty lines after it",
    "Editors often leave these. Ignore empty lines that follow the last row.",
)
WRONG_STATUS = Cause(
    "wrong-status",
    "Your program ends with the wrong exit status",
    "The status is what main returns, or what is given to exit. Follow this case back to there.",
)

# Finishing touches

SILENT_REFUSAL = Cause(
    "silent-refusal",
    "Your program refuses without saying why",
    "Print what is wrong before ending.",
)
COMPLAINS_OF_ENTER = Cause(
    "complains-after-every-move",
    "Every legal move is followed by your message for an unknown key",
    'The Enter after each key is read as a key. In C, write scanf(" %c", ...), with the space.',
)
SILENT_SLIP = Cause(
    "silent-unknown-key",
    "An unknown key brings no message",
    "Say which keys work, so that a slip does not look like a move.",
)
ONE_KEY_A_LINE = Cause(
    "one-key-a-line",
    "Several keys on one line are not all obeyed",
    "The brief does not ask for this. To allow it, go through every character of the line.",
)
FALSE_WIN = Cause(
    "false-win",
    "Your program announces a win that did not happen",
    "Print that message only when the player is on E, and not whenever the loop ends.",
)
MEMORY_LEAK = Cause(
    "memory-leak",
    "Your program does not free all of its memory",
    "Before it ends, free each thing that malloc gave it.",
)
END_OF_INPUT = Cause(
    "end-of-input",
    "Your program does not end cleanly when its input ends",
    "Check whether each read of a key worked, and end the game when it did not.",
)

IN_ORDER = tuple(value for value in dict(globals()).values() if isinstance(value, Cause))
