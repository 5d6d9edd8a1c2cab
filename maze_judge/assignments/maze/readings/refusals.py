"""Verdicts on how a program takes a bad command or a bad file."""

from collections.abc import Iterable
from dataclasses import replace

from maze_judge.spec.failures import Blocked, Cause, Failure

from .. import bad_starts, causes, flaws
from ..bad_starts import BadStart
from ..evidence import evidence_of
from ..model import SMALL_ROOMS, Maze
from ..profile import MazeProfile
from .load_results import LoadResult, Outcome, load_result
from .loading import plays

_REFUSAL = "an error message or a status other than 0, and no game"
_MISSED_BY_HALF_A_CHECK = 4  # of the uneven files, by a program that looks for short rows only


def expect_refusal(profile: MazeProfile, starts: list[BadStart]) -> None:
    """Every one is refused, but for any that breaks the program as its valid control does."""
    judged = False
    for bad_start in starts:
        result = load_result(profile, bad_start.start)
        if result.outcome is Outcome.BROKE and _control_breaks(profile, bad_start):
            continue
        judged = True
        if result.outcome is not Outcome.REFUSED:
            raise not_refused(profile, bad_start, result)
    if not judged:
        raise Blocked("Your program must first load the nearest valid maze without crashing")


def not_refused(profile: MazeProfile, bad_start: BadStart, result: LoadResult) -> Failure | Blocked:
    reason = f"{bad_start.told}, and your program {result.what}"
    evidence = evidence_of(result.run)
    sizeless = bad_start.cause is causes.WRONG_SIZE and not profile.launcher.style.takes_a_size
    if sizeless or (bad_start.cause is causes.MISSING_ARGUMENTS and profile.takes_another_command):
        return Blocked("Your game must first start as the brief says", cause=causes.OPENING)
    if (
        bad_start.cause is causes.WRONG_SIZE
        and bad_start.mended
        and not plays(profile, bad_start.mended)
    ):
        return Blocked("Your program must first play this maze at its own size", cause=causes.SHAPE)
    return Failure(reason, _REFUSAL, evidence, cause=_cause(profile, bad_start, result))


def _control_breaks(profile: MazeProfile, bad_start: BadStart) -> bool:
    if bad_start.mended is None:
        return False
    shape = Maze(tuple(bad_start.start.file.decode("latin-1").splitlines())).shape
    style = replace(profile.launcher.style, final_newline=bad_start.start.file.endswith(b"\n"))
    controls = map(style.start_on, (bad_start.mended, SMALL_ROOMS[shape]))
    return any(load_result(profile, start).outcome is Outcome.BROKE for start in controls)


def _cause(profile: MazeProfile, bad_start: BadStart, result: LoadResult) -> Cause:
    if result.complained:
        return causes.CARRIES_ON
    if bad_start.cause in (causes.UNEVEN_ROW, causes.EMPTY_LINE):
        is_unchecked = _missed(profile, flaws.UNEVEN_ROWS) > _MISSED_BY_HALF_A_CHECK
        return causes.NO_SHAPE_CHECK if is_unchecked else bad_start.cause
    if bad_start.cause in (causes.SOME_STRAYS, causes.SMALL_LETTERS):
        plainest = ("stray-letter", "stray-digit")
        return causes.NO_CHARACTER_CHECK if _missed(profile, plainest) > 1 else bad_start.cause
    return bad_start.cause


def _missed(profile: MazeProfile, names: Iterable[str]) -> int:
    """How many of those files draw neither a refusal nor a complaint."""
    starts = (bad_starts.of_name(profile.launcher.style, name)[0].start for name in names)
    received = (load_result(profile, start) for start in starts)
    return sum(one.outcome is not Outcome.REFUSED and not one.complained for one in received)


def expect_no_harm(profile: MazeProfile, bad_start: BadStart) -> None:
    result = load_result(profile, bad_start.start)
    if result.outcome is Outcome.BROKE:
        if _control_breaks(profile, bad_start):
            raise Blocked("Your program must first load the nearest valid maze without crashing")
        reason = f"{bad_start.told}, and your program {result.what}"
        evidence = evidence_of(result.run)
        raise Failure(reason, "a game or a refusal", evidence, cause=bad_start.cause)


def expect_clean_refusals(profile: MazeProfile, starts: list[BadStart]) -> None:
    for bad_start in starts:
        result = load_result(profile, bad_start.start)
        if result.outcome is Outcome.REFUSED and result.run.trouble:
            raise Failure(
                f"{bad_start.told}, and your program said so, but then {result.run.fate}",
                "an error message, and then an ordinary end",
                evidence_of(result.run),
                cause=causes.CRASH_AFTER_REFUSAL,
            )


def expect_explanation(profile: MazeProfile, bad_start: BadStart) -> None:
    result = _refusal(profile, bad_start)
    if not result.complained:
        reason = f"{bad_start.told}, and your program refused it without a word"
        evidence = evidence_of(result.run)
        raise Failure(reason, "a message that says why", evidence, cause=causes.SILENT_REFUSAL)


def expect_status_of_refusal(profile: MazeProfile, bad_start: BadStart, meaning: str) -> None:
    run = _refusal(profile, bad_start).run
    reason = f"{bad_start.told}, and your program {run.fate}"
    if run.trouble:
        raise Blocked(reason, cause=causes.CRASH_AFTER_REFUSAL)
    if run.waiting and profile.launcher.style.answers:  # it has gone back to its question
        raise Blocked(reason, cause=causes.OPENING)
    exact, status = profile.edition.statuses.get(meaning), run.terminal.status
    if not run.ended or (not status if exact is None else status != exact):
        expected = "a status other than 0" if exact is None else f"status {exact}"
        raise Failure(reason, expected, evidence_of(run), cause=causes.WRONG_STATUS)


def _refusal(profile: MazeProfile, bad_start: BadStart) -> LoadResult:
    result = load_result(profile, bad_start.start)
    if result.outcome is not Outcome.REFUSED:
        fault = not_refused(profile, bad_start, result)
        raise Blocked("Your program must refuse this first", cause=fault.cause)
    return result
