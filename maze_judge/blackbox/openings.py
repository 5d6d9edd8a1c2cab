"""Getting past the questions, menus and pauses that come before a game.

The words here only put the answers in order. A program that uses none of them takes more starts.
"""

import re
from collections.abc import Callable

from maze_judge.running.program import Program
from maze_judge.running.run import Run
from termdriver import Limits

NAMES = ("Ann", "Bob")
_MOST_PAUSES, _MOST_OPTIONS = 3, 8

_NAME = re.compile(
    r"(?i)\b(name[ns]?|nickname|username|nom|nombre|nome|naam|navn|nama|imię)\b|имя|名"
)
_SYMBOL = re.compile(r"(?i)s[yií]mbol|\b(mark|marker|letter|sign|token|piece|character|icon)\b")
_BOTH_MARKS = re.compile(r"(?i)\bx\b.*\b[o0]\b|\bo\b.*\bx\b")
_NUMBER = re.compile(r"(?i)\b(size|dimensions?|how many|number of)\b")
_PAUSE = re.compile(
    r"(?i)\b(press|hit|puls|presion|pression|appu[iy]|drück|prem|druk|tekan|нажм)\w*\W+(\w+\W+){0,3}"
    r"(enter|return|entrée|intro|invio|key|tecla|touche|taste|eingabetaste|tasto|клавишу)\b"
    r"|\benter\W+to (continue|start|begin|play)"
)
_DEFAULT = re.compile(r"\[\w+\]\W*$")
_MENU_ITEM = re.compile(
    r"^\W*(\w)\s*[.):\]=-]+\s*[^\W\d]|[(\['\"](\w)[)\]'\"]|\b([\dA-Z]) (?:for|to|para|=) "
    r"|^\s*(\w)\s\s+[^\W\d]{3}"
)
_CHOICE = re.compile(r"(?=\b(\w+)['\"]?(?:\s*/\s*|,? (?:or|ou|oder) )['\"]?(\w+))")
_QUOTED = re.compile(r"""['"](\w+)['"]""")
_TO_TYPE = re.compile(r"(?i)\b(?:type|enter|write) (\w+) (?:to|for|if)\b")
# Whatever looks like an option: "1.", "2)", "[P]", "(l)", "p - play", or a quoted word.
_OPTION = re.compile(
    r"""(?<![\dA-Za-z.])(\d)(?!\.?\d|[A-Za-z])|[\[(<]([A-Za-z])[\])>]|(?<!\S)([A-Za-z]) ?[.):=-]"""
    r"""|['"]([A-Za-z]{1,10})['"]"""
)
_LEAVING = re.compile(r"(?i)\b(quit|exit|salir|sair|quitter|beenden)\b")
_ANYTHING = {
    "1": 2.0,
    "2": 2.6,
    "y": 2.6,
    "X": 2.8,
    "": 2.8,
    "yes": 3.5,
    "n": 3.5,
    "3": 3.5,
    "s": 4,
}


def is_pause(prompt: str) -> bool:
    return bool(_PAUSE.search(prompt))


def options(lines: list[str]) -> list[str]:
    """A wider net than `choices`, anywhere on the screen."""
    found = ("".join(groups) for groups in _OPTION.findall("\n".join(lines)))
    return list(dict.fromkeys(found))[:_MOST_OPTIONS]


def choices(reply: list[str]) -> list[str]:
    """What a menu or a question offers, but for leaving."""
    lines = [line for line in reply if line.strip()][-12:]
    asked = " ".join(lines[-2:] if lines and len(lines[-1].strip()) < 4 else lines[-1:])
    found = [word for pair in _CHOICE.findall(asked) for word in pair] + _QUOTED.findall(asked)
    found += _TO_TYPE.findall(asked)
    for line in lines:
        items = ["".join(groups) for groups in _MENU_ITEM.findall(line)]
        found += [] if len(items) == 1 and _LEAVING.search(line) else items
    return list(dict.fromkeys(sorted(found, key=lambda word: not word.isdigit())))[:6]


def answers(reply: list[str], given: tuple[str, ...]) -> dict[str, float]:
    """Each with a cost that is lower the likelier it is."""
    asked = next((line for line in reversed(reply) if re.search(r"\w", line)), "")
    name = next((name for name in NAMES if name not in given), "Cy")
    mark = "O" if {"X", "x"} & set(given) else "X"
    # A program that does not check the answer may know only the spelling that it showed.
    if mark == "O" and re.search(r"\b0\b", asked) and not re.search(r"\b[Oo]\b", asked):
        mark = "0"
    is_small = re.search(r"\bx\b", asked) and not re.search(r"\bX\b", asked)
    marks = [mark.lower(), mark] if is_small or "x" in given else [mark, mark.lower()]
    likely = [
        *([""] if is_pause(asked) or _DEFAULT.search(asked) else []),
        *([name] if _NAME.search(asked) else []),
        *(marks if _SYMBOL.search(asked) or _BOTH_MARKS.search(asked) else []),
        *choices(reply),
        *(["3", "2", "1"] if _NUMBER.search(asked) else []),
    ]
    costs = {**_ANYTHING, name: 1.6, mark: 2.8} | {one: 3.0 for one in NAMES if one in given}
    for rank, answer in enumerate(dict.fromkeys(likely)):
        costs[answer] = 0.2 + 0.3 * rank
    return costs


def enter(run: Run, text: str) -> list[str]:
    """A program that acts on a single key would take Enter for a second move."""
    if len(text) != 1 or not run.waiting or run.terminal.reads_lines:
        return run.type(text)
    before = run.lines
    lines = run.type(text, enter=False)
    new = [line for line in lines if line.strip() and not (run.redrawn and line in before)]
    is_echo = not new or (len(new) == 1 and re.search(rf"{re.escape(text)}\s*$", new[0]))
    return run.type("") if is_echo and run.waiting else lines


def past_pauses(run: Run, is_usual: Callable[[str], bool]) -> list[str]:
    """Press Enter where that is all that the program asks for."""
    lines: list[str] = []
    for _ in range(_MOST_PAUSES):
        asked = next((line for line in reversed(run.lines) if line.strip()), "")
        if not run.waiting or not is_pause(asked) or is_usual(asked):
            break
        lines += run.type("")
    return lines


def start(program: Program, opening: tuple[str, ...], limits: Limits) -> Run:
    """A start that has been given those answers. Its sleeps are cut short."""
    run = Run(program, [], {}, limits)
    run.hurries = True
    try:
        for answer in opening:
            enter(run, answer)
    except BaseException:
        run.close()
        raise
    return run
