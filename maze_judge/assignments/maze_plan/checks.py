"""Flaws that show in one test on its own: a check that can never pass, or never fail."""

import re

from .calls import NEUTRAL
from .records import Flaw, Observed


def unchecked(test: Observed) -> Flaw | None:
    if test.learnt.checks or test.learnt.error:
        return None
    return Flaw("no-check", "no-check", "nothing checks what the program does in {tests}")


def typed_out_newline(test: Observed) -> Flaw | None:
    if test.refused or not any(re.search(r"\w\\n", line) for line in test.setup.lines):
        return None
    reason = "in {tests} the keys arrive as one line, with each \\n as a backslash and an n"
    return Flaw("wrong-setup", "typed-out-newline", reason)


def weak_check(test: Observed) -> Flaw | None:
    learnt, demands = test.learnt, test.learnt.demands
    if learnt.is_unread:
        return None
    if demands is None:
        if learnt.error:
            return Flaw("cannot-pass", "script-error", f"{learnt.error}, in {{tests}}")
        if any("\\n" in phrase.pattern for phrase in learnt.sought):
            reason = "grep reads a line at a time, so a pattern with \\n never matches in {tests}"
            return Flaw("cannot-pass", "newline-in-pattern", reason)
        return Flaw("cannot-pass", "cannot-pass", "whatever the program does, it fails {tests}")
    if learnt.can_fail:
        return None
    if demands.vacuous and demands.required[0].text != NEUTRAL:
        reason = f"almost any text matches {demands.required[0]}, so any program passes {{tests}}"
        return Flaw("cannot-fail", "cannot-fail", reason)
    return Flaw("cannot-fail", "cannot-fail", "whatever the program says, it passes {tests}")


def unearned_map(test: Observed) -> Flaw | None:
    """Its check could pass, but no correct program prints that for these keys."""
    demands = test.learnt.demands
    if test.learnt.stand_in or demands is None:
        return None
    sought = max(demands.required, key=lambda phrase: phrase.is_map, default="the output")
    if demands.times > 1:
        why = f"the keys do not make a correct program print it {demands.times} times"
    elif "map" not in test.as_expected.kinds:
        why = "M is never pressed, so no map is shown"
    else:
        why = "the map does not show that after those keys"
    return Flaw("cannot-pass", "wrong-map", f"{sought} is looked for by {{tests}}, but {why}")
