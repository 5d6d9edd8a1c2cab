"""Checks the numbers in a program's output. A doubtful way to give one goes to the teacher."""

from dataclasses import dataclass
from decimal import Decimal

from maze_judge.blackbox import matching, wording
from maze_judge.spec.assignment import Context

from .checks import check, decided, latest_answer, output, printed


@dataclass(frozen=True)
class Wanted:
    numbers: list[str]
    margin: str | None
    any_rounding: bool

    def __str__(self) -> str:
        listed = ", ".join(self.numbers)
        if len(self.numbers) > 1:
            return f"the numbers {listed}" + (f", each within {self.margin}" if self.margin else "")
        return (
            f"a number within {self.margin} of {listed}" if self.margin else f"the number {listed}"
        )

    def fits(self, found: Decimal, number: str) -> bool:
        if self.any_rounding:
            return matching.is_rounding_of(found, number)
        return matching.is_within(found, number, self.margin or "0")

    def lacks_its_fraction(self, found: Decimal, number: str) -> bool:
        return self.any_rounding and found.as_tuple().exponent == 0 and found != Decimal(number)


def check_last_numbers(context: Context, wanted: Wanted) -> None:
    found = matching.numbers_in("\n".join(printed(context)))[-len(wanted.numbers) :]
    is_right = len(found) == len(wanted.numbers) and all(map(wanted.fits, found, wanted.numbers))
    happened = f"the last number was {found[-1]}" if found else f"it did not print {wanted}"
    check(context, is_right, happened, f"it prints {wanted} last")
    _check_fractions(context, wanted, list(zip(found, wanted.numbers, strict=True)))


def check_numbers(context: Context, wanted: Wanted) -> None:
    """One that is wanted twice must be there twice."""
    spare, pairs, missing = matching.numbers_in(output(context)), [], []
    for number in sorted(wanted.numbers, key=lambda text: "." in text):  # the strictest first
        if fitting := [one for one in spare if wanted.fits(one, number)]:
            found = min(fitting, key=lambda one: abs(one - Decimal(number)))
            spare.remove(found)
            pairs.append((found, number))
        else:
            missing.append(number)
    is_right = not missing or (not any(map(Decimal, missing)) and _says_zero(context, spare))
    happened = f"it did not print {wanted}"
    if len(wanted.numbers) > 1:
        happened = f"of {wanted}, it left out {', '.join(missing)}"
    check(context, is_right, happened, f"it prints {wanted}")
    _check_fractions(context, wanted, pairs)
    if not missing:
        _check_order(context, wanted, pairs)


def _check_order(context: Context, wanted: Wanted, pairs: list[tuple[Decimal, str]]) -> None:
    """In another order, only a person can tell whether each number has the right label."""
    found = matching.numbers_in(output(context))
    rest = iter(found)
    if all(any(wanted.fits(one, number) for one in rest) for number in wanted.numbers):
        return
    lines, said = latest_answer(context.running(), has_numbers=True)
    in_turn = sorted(pairs, key=lambda pair: found.index(pair[0]))
    order = [wanted.numbers.index(number) for _, number in in_turn]
    text = f"{wanted} come in another order; is each rightly named in {wording.quoted(lines)}?"
    is_right = _is_allowed(context, f"{order}: {said}", text)
    check(context, is_right, "its numbers are in the wrong places", f"{wanted}, in that order")


def _is_allowed(context: Context, key: str, question: str) -> bool:
    return decided(context, key, question, ["yes", "no"]) == "yes"


def _says_zero(context: Context, spare: list[Decimal]) -> bool:
    """It may say "no vowels", or leave out a count of 0, if it gives no other number instead."""
    lines, said = latest_answer(context.running(), has_numbers=True)
    typed = " ".join(context.running().typed)
    others = set(matching.numbers_in("\n".join(lines))) - set(matching.numbers_in(typed))
    if not said or others & set(spare):
        return False
    text = f"where the answer has a 0, will {wording.quoted(lines)} do?"
    return _is_allowed(context, f"0: {said}", text)


def _check_fractions(context: Context, wanted: Wanted, pairs: list[tuple[Decimal, str]]) -> None:
    """A whole number may be a rounding, or the result of integer division."""
    for found, number in pairs:
        if wanted.lacks_its_fraction(found, number):
            text = f"may an answer such as {number} be given as the whole number {found}?"
            is_allowed = _is_allowed(context, "whole number", text)
            check(
                context, is_allowed, f"it printed {found}, with no decimals", f"it prints {wanted}"
            )
