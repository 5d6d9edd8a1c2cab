"""What a player sees. Every screen fits 80 by 24."""

import math

from rich.cells import cell_len
from rich.text import Text

from ..console import Line
from .rules import State

TITLE = Text("HANGMAN", "bold red")
_GALLOWS = (
    "  +-----+  ",
    "  |/    |  ",
    "  |     O  ",
    "  |   _/|\\_",
    "  |     |  ",
    "  |   _/ \\_",
    "==+======= ",
)
# The stage at which each character above appears, in hexadecimal. The frame always stands.
_STAGES = (
    "  0000000  ",
    "  00    1  ",
    "  0     2  ",
    "  0   9536a",
    "  0     4  ",
    "  0   b7 8c",
    "0000000000 ",
)
_LAST_STAGE = 12
_BANNERS = {
    True: (
        "#   #  ###  #   #    #   # ### #   #",
        " # #  #   # #   #    #   #  #  ##  #",
        "  #   #   # #   #    # # #  #  # # #",
        "  #   #   # #   #    ## ##  #  #  ##",
        "  #    ###   ###     #   # ### #   #",
    ),
    False: (
        " ###  ###  #   # ####     ###  #   # #### ### ",
        "#    #   # ## ## #       #   # #   # #    #  #",
        "# ## ##### # # # ###     #   # #   # ###  ### ",
        "#  # #   # #   # #       #   #  # #  #    # # ",
        " ### #   # #   # ####     ###    #   #### #  #",
    ),
}
INSTRUCTIONS = (
    "Find the hidden word. Its category is your hint.",
    "",
    "Guess one letter, or the whole word. A wrong guess costs a life.",
    "You have 12 lives on easy, 8 on medium and 4 on hard.",
    "A slip costs nothing: a repeat, a word of the wrong length, or not letters.",
    "",
    "Capitals and accents make no difference: e also finds an accented e.",
    "Hyphens and spaces are shown from the start. Type /menu to leave a game.",
)


def gallows(lives: int, all_lives: int) -> list[str]:
    stage = math.ceil(_LAST_STAGE * (all_lives - lives) / all_lives)
    return [
        "".join(
            c if at != " " and int(at, 16) <= stage else " " for c, at in zip(*row, strict=True)
        )
        for row in zip(_GALLOWS, _STAGES, strict=True)
    ]


def capitals(text: str) -> str:
    return "".join(c.upper() if len(c.upper()) == 1 else c for c in text)  # ß stays one letter


def game(state: State, category: str, name: str) -> list[Line]:
    danger = "bold red" if state.lives <= 1 and not state.won else "white"
    letters = [capitals(guess) for guess in state.guesses if len(guess) == 1]
    words = [capitals(guess) for guess in state.guesses if len(guess) > 1]
    facts = [
        Text(f"Hint: {category}"),
        Text(),
        Text(" ".join(capitals(blank or "_") for blank in state.blanks), "bold"),
        Text(),
        Text(f"Tried: {' '.join(letters) or ('no letters' if words else 'nothing yet')}"),
        Text(f"Words: {', '.join(words)}" if words else ""),
        Text(f"Lives: {state.lives}", danger),
    ]
    lines: list[Line] = [Text.assemble(TITLE, f"   {name}"), ""]
    for picture, fact in zip(gallows(state.lives, state.all_lives), facts, strict=True):
        fact.truncate(64)
        lines.append(Text.assemble((picture, danger), "    ", fact))
    return [*lines, *(_ending(state) if state.over else ())]


def _ending(state: State) -> list[Line]:
    colour, result = ("yellow", "You won!") if state.won else ("red", "You lost.")
    lead, word = f"{result} The word was ", capitals(state.word)
    return [
        "",
        *(Text(row, colour) for row in _BANNERS[state.won]),
        "",
        Text(f"{lead}{word}. Lives left: {state.lives}.", colour),
        Text(" " * len(lead) + "-" * cell_len(word), "cyan"),
    ]
