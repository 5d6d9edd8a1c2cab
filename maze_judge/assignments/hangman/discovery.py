"""Finds out how a program is played: the answers that lead to a game, and its alphabet."""

import heapq
from dataclasses import replace

from maze_judge.blackbox import masks, openings, wording
from maze_judge.running.program import Program

from .player import ALPHABETS, LIMITS, Game, Style, play

_MOST_SCREENS, _MOST_ANSWERS, _LETTERS_TRIED = 24, 5, 9
_LIKELY = 1.0  # the cost of an answer that the screen suggests


def find_style(program: Program, given: tuple[str, ...] | None) -> Style | None:
    """The cheapest answers first. Each screen is tried as a game, and as another question."""
    queue: list[tuple[float, bool, tuple[str, ...]]] = [(0, given is not None, given or ())]
    seen: set[tuple[str, ...]] = set()
    while queue:
        cost, is_game, opening = heapq.heappop(queue)
        if is_game:
            if style := _game_after(program, opening):
                # The last answer may have been taken for a guess, and have cost a life.
                while given is None and opening and (fewer := _game_after(program, opening[:-1])):
                    style, opening = fewer, opening[:-1]
                return style
            continue
        with openings.start(program, opening, LIMITS) as run:
            screen = tuple(wording.words(line, [a.lower() for a in opening]) for line in run.lines)
            if not run.waiting or screen in seen or len(seen) == _MOST_SCREENS:
                continue
            seen.add(screen)
            answers = openings.answers(run.lines, opening)
            has_blanks = bool(masks.masks(run.lines, "_", ""))
        is_question = min(answers.values()) < _LIKELY and not has_blanks
        heapq.heappush(queue, (cost + (2 if is_question else 0), True, opening))
        for answer, more in answers.items() if len(opening) < _MOST_ANSWERS else ():
            heapq.heappush(queue, (cost + more, False, (*opening, answer)))
    return None


def _game_after(program: Program, opening: tuple[str, ...]) -> Style | None:
    text = "".join(play(program, Style(opening), []).opening).lower()
    scripts = sorted(ALPHABETS, key=lambda letters: -sum(map(text.count, letters)))
    for alphabet in dict.fromkeys([scripts[0], ALPHABETS[0], scripts[0].upper()]):
        for style in _with_and_without_a_no(program, Style(opening, alphabet)):
            control = play(program, style, [alphabet[-1]])
            for letter in alphabet[:_LETTERS_TRIED] if control.is_waiting else ():
                if _shows_a_hit(play(program, style, [letter]), control):
                    return _with_question_between(program, style, control, letter)
    return None


def _with_and_without_a_no(program: Program, style: Style) -> list[Style]:
    """A program may show nothing of a guess until "A hint? (y/n)" has been answered."""
    miss = play(program, style, [style.alphabet[-1]])
    question = wording.prompt(miss.last)
    noes = [one for one in openings.choices(miss.last) if one.lower() in ("n", "no")]
    if not noes or question == wording.prompt(miss.opening):
        return [style]
    return [style, replace(style, between=(question, noes[0]))]


def _shows_a_hit(game: Game, control: Game) -> bool:
    """Whether the last guess stands among blanks, as it does not in a game without it.

    A name that is greeted, as in "** e **", is drawn alike whatever its letter.
    """
    letter, other = "".join(game.guesses[-1:]).lower(), control.guesses[-1].lower()
    for blank in masks.blanks_in(game.last) if letter else ():
        usual = masks.masks(control.opening + control.last, blank, letter)
        usual += [mask.replace(other, letter) for mask in masks.masks(control.last, blank, other)]
        if any(letter in m and m not in usual for m in masks.masks(game.last, blank, letter)):
            return True
    return False


def _with_question_between(program: Program, style: Style, miss: Game, hit: str) -> Style:
    guesses, question = [*miss.guesses, hit], wording.prompt(miss.last)
    if question == wording.prompt(miss.opening) or _shows_a_hit(
        play(program, style, guesses), miss
    ):
        return style
    for answer in dict.fromkeys(["n", "no", *style.opening[-1:], *openings.choices(miss.last), ""]):
        asked = replace(style, between=(question, answer))
        if _shows_a_hit(play(program, asked, guesses), miss):
            return asked
    return style
