"""Finds the part of a model's answer that any right program must give, whatever its wording.

What is the same for every input tells nothing, so each part is chosen over all the runs.
"""

import itertools
import re
from decimal import Decimal
from functools import cached_property

from maze_judge.blackbox import matching, wording

from .model_answer import Record

_DECIMALS = 6
_TOKEN = re.compile(r"-?\d+(?:\.\d+)?|[^\W\d_]+")


class Answer:
    """The reply in which one run gave its answer."""

    def __init__(self, record: Record, place: int) -> None:
        run, self.place = record.run, place
        reply, self.typed = run.replies[place], record.given.words
        self.is_final = run.ended and reply is run.replies[-1]
        self.lines = run.answer(reply)
        self.drawing = matching.drawing_in(run.without_prompts([reply]))
        self.printed = matching.numbers_in("\n".join(self.lines))
        self.given = matching.numbers_in(" ".join(self.typed))
        self.words = re.sub("_( _)+", "_", self.meaning(has_numbers=True))  # a list, however long
        self.tokens: list[str] = _TOKEN.findall(" ".join(self.lines))
        asked = [one.lines for one in run.replies[:place]]
        is_a_loop = len(set(map(wording.prompt, asked))) == 1
        self.questions = () if is_a_loop else tuple(wording.words(" ".join(one)) for one in asked)

    def meaning(self, has_numbers: bool) -> str:
        return wording.answer_in([" ".join(self.lines)], self.typed, has_numbers)


class Answers:
    def __init__(self, records: list[Record], source: str) -> None:
        self._source = source.lower()
        finished = [one for one in records if one.status == 0]
        endings = {tuple(one.run.replies[-1].lines) for one in finished}
        # A menu's last words, or "Press Enter", come after the answer.
        says_goodbye = len(finished) > 1 and len(endings) == 1
        self._answers: dict[Record, Answer] = {}
        for record in (one for one in records if not one.status):
            place = len(record.run.replies) - (2 if says_goodbye and record in finished else 1)
            if place > 0 or (place == 0 and not record.given.answers):
                self._answers[record] = Answer(record, place)
        self._all = [one for one in self._answers.values() if any(one.lines) or one.is_final]

    def of(self, record: Record) -> Answer | None:
        return self._answers.get(record)

    def drawing(self, answer: Answer) -> list[str]:
        return answer.drawing if self._shapes_vary else []

    def numbers(self, answer: Answer) -> list[str]:
        """Those that vary with the input, and are no echo of it."""
        alike = [one for one in self._all if one.words == answer.words]
        if len({len(one.printed) for one in alike}) > 1:
            return [*map(_written, _terms(answer))]
        places = range(len(answer.printed))
        # 2 + 0 gives 2, which is no echo if other inputs give something else in that place.
        echoes = [n for n in places if all(_is_an_input(n, one) for one in alike)]
        # "7 is more than 2" only rearranges them all, and another program may print just 7.
        if echoes and len(echoes) % len(answer.given):
            echoes = [n for n in echoes if not _is_chosen(n, alike)]
        columns = {tuple(_at(n, one) for one in alike): n for n in places if n not in echoes}
        found = (answer.printed[n] for n in columns.values() if self._varies(n, answer, alike))
        return [*map(_written, found)]

    def meaning(self, answer: Answer) -> str:
        """Nothing, where the other checks say all that there is to say."""
        has_numbers = bool(self.numbers(answer))
        if self.drawing(answer) or self.texts(answer):
            return ""
        if len(self._words_by_numbers if has_numbers else self._words) < 2:
            return ""
        return answer.meaning(has_numbers)

    def texts(self, answer: Answer) -> list[list[str]]:
        """Runs of words that it made from the input: a cipher, or the input in another order."""
        if self._makes_words:
            return _runs(answer.tokens, self._made_words(answer))
        return [_echo(answer)] if self._input_is_rewritten and _echo(answer) else []

    def _made_words(self, answer: Answer) -> set[str]:
        """Wording is spelt out in the model's source, and these are not."""
        typed = _typed(answer)
        if not self._source or not any(map(str.isalpha, typed)):
            return set()
        words = {one for one in answer.tokens if one.isalpha() and one not in typed}
        return {one for one in words if one.lower() not in self._source}

    def _varies(self, place: int, answer: Answer, alike: list[Answer]) -> bool:
        """Or else it is part of the wording, as in "from 1 to 8"."""
        if len(alike) > 1 or not answer.is_final:
            return len({_at(place, one) for one in alike}) > 1
        others = [one for one in self._all if one.is_final and one is not answer]
        return not others or any(answer.printed[place] not in one.printed for one in others)

    @cached_property
    def _shapes_vary(self) -> bool:
        return len(set(filter(None, map(_shape, self._all)))) > 1

    @cached_property
    def _words(self) -> set[str]:
        return {"" if self.drawing(one) else one.words for one in self._all}

    @cached_property
    def _words_by_numbers(self) -> set[str]:
        return {one.words for one in self._all if self.numbers(one)}

    @cached_property
    def _makes_words(self) -> bool:
        """Different ones from run to run. A plural that it puts together is always the same."""
        made = {frozenset(self._made_words(one)) for one in self._all} - {frozenset()}
        return len(made) > max(1, len(self._all) // 4)

    @cached_property
    def _input_is_rewritten(self) -> bool:
        return not self._words_by_numbers and not all(map(_is_as_typed, self._all))


def _written(number: Decimal) -> str:
    is_long = int(number.as_tuple().exponent) < -_DECIMALS
    return f"{round(number, _DECIMALS) if is_long else number:f}"


def _terms(answer: Answer) -> list[Decimal]:
    """A sequence has no fixed places. It may repeat the input, less a count or an end mark."""
    terms = list(answer.printed)
    if len(set(answer.given) - set(terms)) <= 1:
        for number in answer.given:
            if number in terms:
                terms.remove(number)
    return terms


def _shape(answer: Answer) -> tuple[str, ...]:
    """A number, or a letter that stands alone, is an answer and not a row of bricks."""
    return tuple(line for line in answer.drawing if not re.search(r"\d|^\s*\w\s*$", line))


def _at(place: int, answer: Answer) -> Decimal | None:
    return answer.printed[place] if place < len(answer.printed) else None


def _is_an_input(place: int, answer: Answer) -> bool:
    return _at(place, answer) in (None, *answer.given)


def _is_chosen(place: int, answers: list[Answer]) -> bool:
    """Whether, after the same questions, it is now one of the inputs and now another."""
    sources: dict[tuple[str, ...], set[int]] = {}
    for one in (one for one in answers if _at(place, one) is not None):
        equal = {n for n, number in enumerate(one.given) if number == _at(place, one)}
        equal |= {n - len(one.given) for n in equal}  # the last of a list, however long
        sources[one.questions] = sources.get(one.questions, equal) & equal
    return not all(sources.values())


def _typed(answer: Answer) -> list[str]:
    return _TOKEN.findall(" ".join(answer.typed))


def _echo(answer: Answer) -> list[str]:
    """The input as the answer gives it, if that is in one piece."""
    typed = set(map(str.lower, _typed(answer)))
    pieces = _runs(answer.tokens, {one for one in answer.tokens if one.lower() in typed})
    return pieces[0] if len(pieces) == 1 else []


def _runs(tokens: list[str], wanted: set[str]) -> list[list[str]]:
    groups = itertools.groupby(tokens, lambda token: token in wanted)
    return [list(run) for is_wanted, run in groups if is_wanted]


def _is_as_typed(answer: Answer) -> bool:
    rest = iter(_typed(answer))
    return all(token in rest for token in _echo(answer))
