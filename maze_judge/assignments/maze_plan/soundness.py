"""Whether each test does what it sets out to. Every sign used here holds in any language."""

from collections.abc import Callable, Collection
from pathlib import Path

from . import checks
from .absences import absent_by_mistake, meant, presses_keys, usual_input
from .claims import claim_in, named_as_valid
from .mazes import defects, read_maze
from .model import ARGUMENT_ERRORS, FILE_ERRORS, is_unsolvable
from .records import Flaw, Observed

_COMPLAINTS = {"refused", "wall", "edge", "bad_key", "blank"}


def why_refused(test: Observed) -> str:
    """It follows "but"."""
    launch = test.setup.launch
    reason = test.refused[0]
    if reason in ("no_args", "arg_count"):
        count = len(launch.arguments)
        given = f"{count} argument{'s' if count != 1 else ''}" if count else "no arguments"
        return f"the program is given {given}"
    if reason in FILE_ERRORS:
        return "it does not exist" if reason == "missing" else "it cannot be read"
    maze = read_maze(launch.file.content)
    if reason == "bad_dims":
        given = " by ".join(launch.arguments[1:3])
        if not maze.rows:
            return f"it is given as {given}"
        return f"it is {maze.width} wide and {maze.height} high, and is given as {given}"
    return defects(maze)[0].text


def _speaks_of_refusal(test: Observed) -> bool | None:
    claims = [claim for text in test.wording if (claim := claim_in(text))]
    return claims[0].is_refusal or "bad_char" in claims[0].needs if claims else None


class SoundnessCheck:
    def __init__(
        self, tests: list[Observed], files: Collection[Path], unused: Collection[Path]
    ) -> None:
        self._tests, self._files, self._unused = tests, files, unused
        self._usual = usual_input(tests)
        self.misnamed = absent_by_mistake(tests, files, unused)
        taken = [test for test in tests if test not in self.misnamed and self._takes_as_valid(test)]
        launches = {test.setup.launch for test in taken if test.setup.name}
        self._taken_as_valid = taken + [
            test
            for test in tests
            if test not in taken
            and test.setup.launch in launches
            and not self._expects_refusal(test)
        ]

    def flaw(self, test: Observed) -> Flaw | None:
        """The set-up comes first: a check that could work is no use in the wrong situation."""
        signs: tuple[Callable[[Observed], Flaw | None], ...] = (
            checks.unchecked,
            self._misnamed,
            self._never_starts,
            checks.typed_out_newline,
            checks.weak_check,
            self._wrong_status,
            self._same_call,
            self._borrowed_message,
            checks.unearned_map,
        )
        return next((flaw for sign in signs if (flaw := sign(test))), None)

    def _others(self, test: Observed) -> list[Observed]:
        """The tests that expect the same message."""
        return [t for t in self._tests if t is not test and t.wording and t.wording == test.wording]

    def _expects_refusal(self, test: Observed) -> bool:
        idle = [t for t in self._others(test) if t.refused and not presses_keys(t)]
        elsewhere = any(t.setup.launch != test.setup.launch for t in idle)
        played = any(not t.refused for t in self._others(test))
        return test.wants_failure or (elsewhere and not played) or bool(_speaks_of_refusal(test))

    def _takes_as_valid(self, test: Observed) -> bool:
        if not test.refused or test.wants_failure:
            return False
        demands, named = test.learnt.demands, named_as_valid(test.setup.name)
        if demands and any(phrase.is_map for phrase in demands.required):
            return True
        if test.wants_success and not test.messages:
            return True
        if test.wants_success and any(t.refused and t.wants_failure for t in self._tests):
            return True
        if self._expects_refusal(test) and not (named and not _speaks_of_refusal(test)):
            return False
        if test.refused[0] in ("no_args", *FILE_ERRORS):
            return False
        if presses_keys(test) and test.setup.lines != self._usual:
            return (
                named is not False
                or not test.messages
                or any(not t.refused for t in self._others(test))
            )
        # It shares its message with a game that starts and meets no trouble. One of the two
        # mazes is a mistake, and a ragged row or a miscounted size is the easiest to make.
        loads = [t for t in self._others(test) if not t.as_expected.kinds & _COMPLAINTS]
        if named is False or not loads or any(named_as_valid(t.setup.name) is False for t in loads):
            return False
        slip = set(test.refused) <= {"ragged", "bad_dims"}
        # Or it is given a key to end its game with, as no test of another invalid maze is.
        others = (t for t in self._tests if t.refused and t.wording != test.wording)
        refusals = [t for t in others if t.refused[0] not in (*ARGUMENT_ERRORS, *FILE_ERRORS)]
        quits = any(test.setup.lines) and refusals and not any(any(t.setup.lines) for t in refusals)
        return bool(named or slip or quits or len(loads) > 1 or _speaks_of_refusal(test) is False)

    def _misnamed(self, test: Observed) -> Flaw | None:
        if test not in self.misnamed:
            return None
        return absent_file(test.setup.name, self._files, self._unused)

    def _never_starts(self, test: Observed) -> Flaw | None:
        if test not in self._taken_as_valid:
            return None
        if test.refused[0] in ("no_args", "arg_count"):
            reason = f"a game is expected by {{tests}}, but {why_refused(test)}"
            return Flaw("wrong-setup", "wrong-arguments", reason)
        name = Path(test.setup.name).name
        reason = f"{name} is used as a valid maze by {{tests}}, but {why_refused(test)}"
        return Flaw("wrong-setup", "invalid-maze", reason)

    def _wrong_status(self, test: Observed) -> Flaw | None:
        played = test.setup.play
        if test.refused or not test.wants_failure or is_unsolvable(test.setup.launch):
            return None
        if played.kinds & _COMPLAINTS and not played.over:
            return None  # The brief does not say how a game ends when its input does.
        if presses_keys(test) and not played.over and test.messages:
            return None
        name = Path(test.setup.name).name
        reason = f"a failing exit status is expected by {{tests}}, but {name} is a valid maze"
        return Flaw("wrong-setup", "valid-maze", reason)

    def _same_call(self, test: Observed) -> Flaw | None:
        """A refusal has one message, so of several only the fitting one, or the first, is right."""
        twins = [t for t in self._tests if t.setup.launch == test.setup.launch and t.wording]
        if not test.refused or test not in twins or len({t.wording for t in twins}) < 3:
            return None
        claims = ((t, claim_in(t.wording[0])) for t in twins)
        fitting = (t for t, claim in claims if claim and claim.needs & set(t.refused))
        if next(fitting, twins[0]).wording == test.wording:
            return None
        reason = (
            f"different messages are expected of the same call by {{tests}}: {why_refused(test)}"
        )
        return Flaw(
            "wrong-setup",
            "wrong-arguments" if test.refused[0] in ARGUMENT_ERRORS else "wrong-situation",
            reason,
        )

    def _borrowed_message(self, test: Observed) -> Flaw | None:
        """It expects what the script otherwise expects only when something else happens."""
        others = [t for t in self._others(test) if t not in self._taken_as_valid + self.misnamed]
        mine = test.as_expected.kinds
        if test.refused or not others or is_unsolvable(test.setup.launch):
            return None
        claim = claim_in(test.wording[0])
        if claim and claim.needs & mine:
            return None
        for event, needs in (("a win", {"win"}), ("an error", _COMPLAINTS)):
            reached = [t for t in others if t.as_expected.kinds & needs]
            if mine & needs or 2 * len(reached) < len(others) or not reached:
                continue
            if needs == {"win"} and not mine & {"move", "wall", "edge", "bad_key"}:
                continue
            if test.may_test_q_as_unknown and any(
                "bad_key" in t.as_expected.kinds for t in reached
            ):
                continue
            if len(reached) < len(others) and not claim:
                continue  # It may be a prompt, which every game shows.
            line, message = reached[0].heading.line, test.messages[0]
            if all(t.refused for t in reached):
                name = Path(test.setup.name).name
                reason = (
                    f"{name} is expected to give {message} by {{tests}}, but it is a valid maze"
                )
                return Flaw("wrong-setup", "valid-maze", reason)
            about = claim.about if claim else event
            reason = f"{message} is for {about}, as on line {line}, "
            reason += "but the keys of {tests} do not lead to that"
            return Flaw("wrong-setup", "wrong-situation", reason)
        return None


def absent_file(name: str, files: Collection[Path], unused: Collection[Path]) -> Flaw:
    near = meant(name, files, unused)
    reason = f"{name} is named by {{tests}}, but there is no such file"
    return Flaw("wrong-setup", "missing-file", reason + (f" (there is {near})" if near else ""))
