"""Readings of how a program takes a command or a file that it should not play."""

from maze_judge.assignments.failures import Blocked, Failure

from ..profile import MazeProfile
from ..run import MazeRun
from .wording import news

EXPECTED = "a refusal: a message or a status other than 0, and no game"


def complaint(profile: MazeProfile, run: MazeRun) -> set[str]:
    """What it said at the start that it does not say at a valid start or at every exit."""
    return news(profile.said(run.replies[0].lines), profile.opening | profile.farewell)


def why_not_refused(profile: MazeProfile, run: MazeRun) -> str | None:
    if run.waiting and not complaint(profile, run):
        run.linger()
    message = complaint(profile, run)
    if run.waiting and (not message or _is_playing(profile, run)):
        return "started a game, and is waiting for a key"
    if run.trouble:
        return run.trouble
    if run.waiting:
        return None  # it asks for another file
    status = run.terminal.status
    if message and message <= profile.win_lines and status == (profile.known.win_status or 0):
        return "announced a win at once"
    return None if message or status else "ended with status 0 and no message"


def _is_playing(profile: MazeProfile, run: MazeRun) -> bool:
    """It complained and stayed. Does it answer keys as it does in a game?"""
    launcher = profile.launcher
    if launcher.dialect.opening_pause:
        run.type("")
    lines = launcher.press(run, profile.key("map"))
    rows = [line for line in lines if line.strip() and not profile.said([line])]
    if len(rows) >= 3 and any("X" in row for row in rows):
        return True
    for letter in profile.directions.values():
        said = profile.said(launcher.press(run, letter))
        if not run.waiting:
            return bool(profile.win_lines.intersection(said)) and profile.edition.has_quit
        if said and not news(said, profile.chatter | profile.bump_lines):
            return True
        if not said and not profile.chatter:
            return True
    return False


def expect_refusal(profile: MazeProfile, run: MazeRun) -> None:
    if reason := why_not_refused(profile, run):
        raise Failure(f"it {reason}", EXPECTED, run.evidence())


def expect_no_harm(profile: MazeProfile, run: MazeRun) -> None:
    if len(run.replies) == 1 and profile.launcher.dialect.opening_pause:
        run.type("")
    if run.trouble:
        raise Failure(f"it {run.trouble}", "no crash and no hang", run.evidence())


def expect_explanation(profile: MazeProfile, run: MazeRun) -> None:
    _require_refusal(profile, run)
    if not complaint(profile, run):
        raise Failure("it refused in silence", "a message that says why", run.evidence())


def expect_status(profile: MazeProfile, run: MazeRun, meaning: str) -> None:
    if meaning != "success":
        _require_refusal(profile, run)
    exact = profile.edition.statuses.get(meaning, 0 if meaning == "success" else None)
    status = run.terminal.status
    if not run.ended or (status != exact if exact is not None else not status):
        wanted = "other than 0" if exact is None else str(exact)
        raise Failure(f"it {run.fate}", f"exit status {wanted}", run.evidence())


def _require_refusal(profile: MazeProfile, run: MazeRun) -> None:
    if reason := why_not_refused(profile, run):
        raise Blocked(f"there is no refusal to judge: it {reason}", evidence=run.evidence())
