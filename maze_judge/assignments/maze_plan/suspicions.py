"""What a test's words say of it, against what it really does.

The message that it waits for is what it checks, so a mismatch there makes it unsound. A title, a
comment or a file's name only hints, so a mismatch there is a doubt for the teacher.
"""

import re
from collections.abc import Collection
from pathlib import Path

from maze_judge.assignments.maze.model import LARGEST, SMALLEST

from .claims import Claim, claim_in, named_as_valid
from .mazes import read_maze
from .model import is_unsolvable
from .records import Flaw, Observed
from .soundness import why_refused

_REACHED = {
    "win": "its keys win the game",
    "edge": "its keys meet the edge",
    "wall": "its keys meet a wall",
    "bad_key": "it sends an unknown key",
    "move": "its keys only move along the path",
    "valid": "its maze is valid, and no move is made",
}


def wrong_situation(test: Observed) -> Flaw | None:
    situations, mismatch = _situations(test), _message(test)
    # A title that fits what happens suggests that it is we who misread the message.
    if not mismatch or any(c.needs & situations - {"valid"} for c in _claims_of_heading(test)):
        return None
    claim = next(filter(None, (claim_in(message.text) for message in test.messages)))
    kind = "valid-maze" if claim.is_refusal and not test.refused else "wrong-situation"
    return Flaw("wrong-setup", kind, mismatch.replace("seems to be about", "is about"))


def meant(test: Observed) -> frozenset[str]:
    """Its situations, less any defect of its maze that its words do not speak of."""
    reached = frozenset(test.as_expected.situations)
    texts = *(m.text for m in test.messages), test.heading.title, test.heading.comment
    claims = filter(None, map(claim_in, (*texts, Path(test.setup.name).stem)))
    named = (reached & claim.needs for claim in claims if test.refused)
    return min(filter(None, named), key=len, default=reached)


def suspicion(test: Observed, tests: Collection[Observed]) -> str:
    if test.learnt.is_unread:
        return "it takes the output apart in a way that the judge cannot follow, so earns no catch"
    doubts = _words(test), _name(test), _style(test), _unread_keys(test, tests), _brackets(test)
    return next(filter(None, doubts), "")


def _brackets(test: Observed) -> str:
    for message in test.messages:
        found = re.search(r"(?<!\S)\[[A-Za-z_ ]{4,}\](?!\S)", message.pattern)
        if found and found[0] not in message.text and set(found[0].lower()) - set("[wasdmq ]"):
            return f"a pattern matches one letter of {found[0]}, not the word; try grep -F"
    return ""


def _unread_keys(test: Observed, tests: Collection[Observed]) -> str:
    """Keys for a game that never starts, in a script that sends none when it expects that."""
    if not test.refused or not any(test.setup.lines) or test.wants_failure:
        return ""
    others = [t for t in tests if t.refused and t is not test]
    is_argument_error = test.refused[0] in ("no_args", "arg_count")
    peers = [t for t in others if (t.refused[0] in ("no_args", "arg_count")) == is_argument_error]
    claim = claim_in(" ".join(test.wording))
    if not peers or any(any(t.setup.lines) for t in peers) or (claim and claim.is_refusal):
        return ""
    return f"it sends keys, but {_really(test, set())}"


def _situations(test: Observed) -> set[str]:
    found, setup = test.as_expected, test.setup
    allowed = {"bad_char"} if is_unsolvable(setup.launch) else set()
    sized = {"bad_dims"} if setup.launch.sized and found.refused else set()
    allowed |= {"bad_key"} if test.may_test_q_as_unknown else set()
    limits = {str(side) for side in range(SMALLEST, LARGEST + 1)}
    if setup.launch.sized and not limits.issuperset(setup.launch.arguments[1:3]):
        sized.add("out_of_range")
    return found.situations | setup.play.situations | allowed | sized


def _really(test: Observed, situations: set[str]) -> str:
    if not test.refused:
        return next(text for situation, text in _REACHED.items() if situation in situations)
    named = test.refused[0] not in ("no_args", "arg_count")
    return (f"{Path(test.setup.name).name} is refused: " if named else "") + why_refused(test)


def _message(test: Observed) -> str:
    situations = _situations(test)
    for message in test.messages:
        claim = claim_in(message.text)
        if claim and not claim.needs & situations and not _may_mean_the_file(test, claim):
            return f"{message} seems to be about {claim.about}, but {_really(test, situations)}"
    return ""


def _may_mean_the_file(test: Observed, claim: Claim) -> bool:
    """As "invalid input" may."""
    return bool(test.refused) and "bad_key" in claim.needs


def _claims_of_heading(test: Observed) -> list[Claim]:
    return [
        claim for text in (test.heading.title, test.heading.comment) if (claim := claim_in(text))
    ]


def _words(test: Observed) -> str:
    situations, heading = _situations(test), test.heading
    if mismatch := _message(test):
        return mismatch
    demands = test.learnt.demands
    if demands and demands.forbidden and not demands.required and not test.refused:
        return ""  # Its title names what must not happen.
    for claim in _claims_of_heading(test)[:1]:
        denied = re.search(
            r"\b(?:not|no|never|without|before)\b|n't", heading.title + heading.comment, re.I
        )
        # "Checks for a valid maze" may speak of a refusal.
        is_about_checking = test.refused and "valid" in claim.needs and test.messages
        vague = is_about_checking or _may_mean_the_file(test, claim)
        if not claim.needs & situations and (claim.is_refusal or not denied) and not vague:
            return f"its title or comment speaks of {claim.about}, but {_really(test, situations)}"
    return ""


def _name(test: Observed) -> str:
    launch, name = test.setup.launch, Path(test.setup.name).name
    if launch.file.state != "read" or set(test.refused) & {"no_args", "arg_count", "bad_dims"}:
        return ""
    if test.refused and named_as_valid(test.setup.name) and not test.wants_failure:
        return f"{name} is named like a valid maze, but {why_refused(test)}"
    claim = claim_in(Path(name).stem)
    if claim and claim.is_refusal and not claim.needs & _situations(test):
        return f"{name} is named like {claim.about}, but {_really(test, _situations(test))}"
    maze = read_maze(launch.file.content)
    limit = re.search(r"(?<!\d)100x100(?!\d)", name)
    if limit and not test.refused and (maze.width, maze.height) != (100, 100):
        return f"{name} is {maze.width} wide and {maze.height} high"
    return ""


def _style(test: Observed) -> str:
    stand_in = test.learnt.stand_in
    if stand_in and stand_in.style.opening_map:
        return "it passes only if the map is shown at the start, which the brief does not promise"
    if stand_in and stand_in.style.spaced:
        return "it passes only if the map is drawn with a space after each square"
    if test.refused and test.learnt.demands and not (test.messages or test.wants_failure):
        return f"it does not check for an error, but {_really(test, set())}"
    if test.wants_failure and not test.refused and not is_unsolvable(test.setup.launch):
        return "it expects a failing exit status, but the game goes on after a slip"
    return ""
