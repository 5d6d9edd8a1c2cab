"""The kinds of bug that Hangman programs have, in the order in which to fix them."""

from maze_judge.spec.failures import Cause

NO_WORD_FILE = Cause(
    "no-word-file",
    "The program cannot find its file of words.",
    "Upload the file beside your program, and open it by its name alone, with no folder.",
)
NO_GAME = Cause(
    "no-game",
    "The program stops before a game can begin.",
    "Run it in a terminal, with no arguments. It should ask for a letter.",
)
CRASH = Cause(
    "crash",
    "The program crashes or hangs on something that is typed.",
    "Check the length of a guess before you look at its letters.",
)
HIT_NOT_SHOWN = Cause(
    "hit-not-shown",
    "A right letter is not shown, or does not stay.",
    "Keep every guessed letter, and go through the whole word each time that you print it.",
)
FIRST_ONLY = Cause(
    "first-only",
    "A letter that occurs twice is shown only once.",
    "Go through the whole word. index() and find() stop at the first place.",
)
CANNOT_LOSE = Cause(
    "cannot-lose",
    "The game cannot be lost.",
    "Take a life for each wrong letter, and stop when none is left.",
)
HIT_COSTS = Cause("hit-costs", "A right letter costs a life.", "Count misses, not turns.")
WIN_MISSED = Cause(
    "win-missed",
    "Finding every letter does not end the game.",
    "After each right letter, see whether any blank is left. If not, say so and leave the loop.",
)
EARLY_WIN = Cause(
    "early-win",
    "Repeating one right letter wins the game.",
    "Count a letter only the first time, or look for blanks that are left.",
)
LAST_LIFE = Cause(
    "last-life",
    "A word that is finished with the last life is not a win.",
    "Decide the result by whether the word is complete, and not by the lives.",
)
SAME_RESULT = Cause(
    "same-result",
    "A win and a loss say the same.",
    "Print one message for a win, and another for a loss.",
)
WORD_SHOWN = Cause(
    "word-shown",
    "The word is printed before the game begins.",
    "Take out the print that you used for testing.",
)
OLD_GAME = Cause(
    "old-game",
    "A second game keeps something of the first.",
    "Set the lives and the guessed letters inside the loop that plays again.",
)
WRONG_LIVES = Cause(
    "wrong-lives",
    "The number of lives is not what the course asks for.",
    "Count the misses that end a game, and check < against <=.",
)
NO_WHOLE_WORD = Cause(
    "no-whole-word",
    "The whole word cannot be guessed at once.",
    "Read a whole line. If it is longer than one letter, compare it with the word.",
)
CAPITALS = Cause(
    "capitals",
    "A capital and a small letter are different guesses.",
    "Change each guess to the case of your words.",
)
SLIP_COSTS = Cause(
    "slip-costs",
    "A slip costs a life.",
    "Before you take a life, check that the guess is one letter, and a new one.",
)
WORD_NOT_TOLD = Cause(
    "word-not-told", "The word is not told after a loss.", "Print it with your losing message."
)
SAME_WORD = Cause(
    "same-word",
    "The word is the same every time.",
    "Pick it at random from a list. In C, call srand(time(NULL)) once.",
)
CAUSES = tuple(one for one in list(globals().values()) if isinstance(one, Cause))
