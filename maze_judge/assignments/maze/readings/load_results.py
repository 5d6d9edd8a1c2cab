"""How a program takes a command or a file that it should not play."""

import enum
from dataclasses import dataclass

from maze_judge.blackbox.wording import news
from maze_judge.running.crashes import own_words
from maze_judge.running.run import Run

from ..bad_starts import MISSING_FILE
from ..evidence import fate_of
from ..profile import MazeProfile
from ..starting.launcher import MAZE_FILE, Start

_SHORTEST_ROW = 4


class Outcome(enum.Enum):
    """Each to follow "your program"."""

    REFUSED = "refused it"
    PLAYED = "started a game"
    WON = "announced a win and ended with status 0"
    IGNORED = "ended with status 0 and no message"
    BROKE = "broke"


@dataclass(frozen=True)
class LoadResult:
    outcome: Outcome
    complained: bool
    run: Run

    @property
    def what(self) -> str:
        what = fate_of(self.run) if self.outcome is Outcome.BROKE else self.outcome.value
        goes_on = self.complained and self.outcome is not Outcome.REFUSED
        return f"printed an error, but then {what}" if goes_on else what


def load_result(profile: MazeProfile, start: Start) -> LoadResult:
    if start not in profile.load_results:
        with profile.launcher.launch(start) as run:
            profile.load_results[start] = read_load(profile, run)
    return profile.load_results[start]


def read_load(profile: MazeProfile, run: Run) -> LoadResult:
    if profile.launcher.style.opening_pause:
        run.type("")
    if run.waiting and not _complaint(profile, run):
        run.linger()
    message = _complaint(profile, run)
    if run.waiting:
        heard = len(run.replies)
        if message and not _is_playing(profile, run):
            return LoadResult(Outcome.REFUSED, True, run)
        # What comes again with the map was a garbled map, and no complaint.
        again = (profile.messages.said(reply.lines) for reply in run.replies[heard:])
        return LoadResult(Outcome.PLAYED, bool(message.difference(*again)), run)
    if run.trouble:
        is_refusal = bool(message) and run.ended
        return LoadResult(Outcome.REFUSED if is_refusal else Outcome.BROKE, bool(message), run)
    if not run.terminal.status and (win_lines := _win_lines_in(profile, message)):
        return LoadResult(Outcome.WON, message != win_lines, run)
    outcome = Outcome.REFUSED if message or run.terminal.status else Outcome.IGNORED
    return LoadResult(outcome, bool(message), run)


def has_complained(profile: MazeProfile, run: Run) -> bool:
    return bool(_complaint(profile, run))


def _complaint(profile: MazeProfile, run: Run) -> set[str]:
    """What it has said that it does not say at a valid start or at every exit."""
    messages = profile.messages
    lines = [line for reply in run.replies for line in own_words(reply.lines)]
    usual = messages.opening | messages.quit_lines
    if not news(messages.said(lines), usual):
        return set()
    # Nor is it a complaint to repeat the file's name or its rows, or to stop short in a sentence.
    text = "\n".join(lines).replace(MISSING_FILE, MAZE_FILE)
    rows = {row.strip() for row in run.files.get(MAZE_FILE, b"").decode("latin-1").split("\n")}
    for row in sorted(rows, key=len, reverse=True):
        if len(row) >= _SHORTEST_ROW:
            for shown in (row, row.replace("S", "X")):
                text = text.replace(shown, "")
    fresh = news(messages.said(text.split("\n")), usual)
    return {line for line in fresh if not any(old.startswith(line) for old in messages.opening)}


def _win_lines_in(profile: MazeProfile, message: set[str]) -> set[str]:
    """The lines of one of its announcements of a win, if the message holds them all."""
    for lines in profile.messages.announcements:
        if all(any(said.endswith(line) for said in message) for line in lines):
            return lines
    return set()


def _is_playing(profile: MazeProfile, run: Run) -> bool:
    """It complained and stayed. Does it ask for keys and answer them as it does in a game?"""
    launcher, messages = profile.launcher, profile.messages
    if messages.is_at_a_question(run.lines):
        return False
    prompt = messages.before_keys[-1][-1:]
    is_prompting = bool(prompt) and _ends_with(messages.said(run.lines), prompt[0])
    lines = launcher.press(run, profile.key("map"))
    if is_prompting and (run.waiting or run.trouble):
        return True
    for letter in profile.directions.values():
        said = messages.said(lines)
        if not run.waiting:
            return bool(run.trouble or _win_lines_in(profile, set(said)))
        if messages.is_at_a_question(lines):
            return False
        if (
            len(lines) >= 3
            and sum(line.count("X") for line in lines) == 1
            and "#" in "".join(lines)
        ):
            return True
        said = messages.said(lines := launcher.press(run, letter))
        if run.waiting and (
            said[-1] in messages.after_moves | messages.bump_lines if said else True
        ):
            return bool(said) or not messages.after_moves
    return False


def _ends_with(said: list[str], line: str) -> bool:
    return bool(said) and said[-1].endswith(line)
