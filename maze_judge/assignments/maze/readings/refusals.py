"""Verdicts on how a program takes a bad command or a bad file."""

from collections.abc import Iterable
from dataclasses import replace

from maze_judge.spec.failures import Blocked, Cause, Failure

from .. import bad_starts, causes, flaws
from ..bad_starts import Offer
from ..evidence import evidence_of
from ..model import SMALL_ROOMS, Maze
from ..profile import MazeProfile
from .load_results import Reception, Taken, reception_of
from .loading import plays

_REFUSAL = "an error message or a status other than 0, and no game"
_MISSED_BY_HALF_A_CHECK = 4  # of the uneven files, by a program that looks for short rows only


def expect_refusal(profile: MazeProfile, offered: list[Offer]) -> None:
    """Every one is refused, but for any that breaks the program as its valid control does."""
    judged = False
    for offer in offered:
        reception = reception_of(profile, offer.start)
        if reception.taken is Taken.BROKE and _control_breaks(profile, offer):
            continue
        judged = True
        if reception.taken is not Taken.REFUSED:
            raise not_refused(profile, offer, reception)
    if not judged:
        raise Blocked("Your program must first load the nearest valid maze without crashing")


def not_refused(profile: MazeProfile, offer: Offer, reception: Reception) -> Failure | Blocked:
    reason = f"{offer.told}, and your program {reception.what}"
    evidence = evidence_of(reception.run)
    sizeless = offer.cause is causes.WRONG_SIZE and not profile.launcher.dialect.takes_a_size
    if sizeless or (offer.cause is causes.MISSING_ARGUMENTS and profile.takes_another_command):
        return Blocked("Your game must first start as the brief says", cause=causes.OPENING)
    if offer.cause is causes.WRONG_SIZE and offer.mended and not plays(profile, offer.mended):
        return Blocked("Your program must first play this maze at its own size", cause=causes.SHAPE)
    return Failure(reason, _REFUSAL, evidence, cause=_cause(profile, offer, reception))


def _control_breaks(profile: MazeProfile, offer: Offer) -> bool:
    if offer.mended is None:
        return False
    shape = Maze(tuple(offer.start.file.decode("latin-1").splitlines())).shape
    dialect = replace(profile.launcher.dialect, final_newline=offer.start.file.endswith(b"\n"))
    controls = map(dialect.start_on, (offer.mended, SMALL_ROOMS[shape]))
    return any(reception_of(profile, start).taken is Taken.BROKE for start in controls)


def _cause(profile: MazeProfile, offer: Offer, reception: Reception) -> Cause:
    if reception.complained:
        return causes.CARRIES_ON
    if offer.cause in (causes.UNEVEN_ROW, causes.EMPTY_LINE):
        is_unchecked = _missed(profile, flaws.UNEVEN_ROWS) > _MISSED_BY_HALF_A_CHECK
        return causes.NO_SHAPE_CHECK if is_unchecked else offer.cause
    if offer.cause in (causes.SOME_STRAYS, causes.SMALL_LETTERS):
        plainest = ("stray-letter", "stray-digit")
        return causes.NO_CHARACTER_CHECK if _missed(profile, plainest) > 1 else offer.cause
    return offer.cause


def _missed(profile: MazeProfile, names: Iterable[str]) -> int:
    """How many of those files draw neither a refusal nor a complaint."""
    starts = (bad_starts.of_name(profile.launcher.dialect, name)[0].start for name in names)
    received = (reception_of(profile, start) for start in starts)
    return sum(one.taken is not Taken.REFUSED and not one.complained for one in received)


def expect_no_harm(profile: MazeProfile, offer: Offer) -> None:
    reception = reception_of(profile, offer.start)
    if reception.taken is Taken.BROKE:
        if _control_breaks(profile, offer):
            raise Blocked("Your program must first load the nearest valid maze without crashing")
        reason = f"{offer.told}, and your program {reception.what}"
        evidence = evidence_of(reception.run)
        raise Failure(reason, "a game or a refusal", evidence, cause=offer.cause)


def expect_clean_refusals(profile: MazeProfile, offered: list[Offer]) -> None:
    for offer in offered:
        reception = reception_of(profile, offer.start)
        if reception.taken is Taken.REFUSED and reception.run.trouble:
            raise Failure(
                f"{offer.told}, and your program said so, but then {reception.run.fate}",
                "an error message, and then an ordinary end",
                evidence_of(reception.run),
                cause=causes.CRASH_AFTER_REFUSAL,
            )


def expect_explanation(profile: MazeProfile, offer: Offer) -> None:
    reception = _refusal(profile, offer)
    if not reception.complained:
        reason = f"{offer.told}, and your program refused it without a word"
        evidence = evidence_of(reception.run)
        raise Failure(reason, "a message that says why", evidence, cause=causes.SILENT_REFUSAL)


def expect_status_of_refusal(profile: MazeProfile, offer: Offer, meaning: str) -> None:
    run = _refusal(profile, offer).run
    reason = f"{offer.told}, and your program {run.fate}"
    if run.trouble:
        raise Blocked(reason, cause=causes.CRASH_AFTER_REFUSAL)
    if run.waiting and profile.launcher.dialect.answers:  # it has gone back to its question
        raise Blocked(reason, cause=causes.OPENING)
    exact, status = profile.edition.statuses.get(meaning), run.terminal.status
    if not run.ended or (not status if exact is None else status != exact):
        expected = "a status other than 0" if exact is None else f"status {exact}"
        raise Failure(reason, expected, evidence_of(run), cause=causes.WRONG_STATUS)


def _refusal(profile: MazeProfile, offer: Offer) -> Reception:
    reception = reception_of(profile, offer.start)
    if reception.taken is not Taken.REFUSED:
        fault = not_refused(profile, offer, reception)
        raise Blocked("Your program must refuse this first", cause=fault.cause)
    return reception
