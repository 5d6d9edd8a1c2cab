"""Memory errors and leaks in valid games, as a build with the compiler's sanitizers shows them."""

from collections.abc import Collection
from dataclasses import replace

from maze_judge.building import sanitizers
from maze_judge.running.run import Run
from maze_judge.spec.failures import Cause, Failure, NotApplicable

from .. import causes
from ..evidence import evidence_of
from ..generated.games import games, steps_of
from ..generated.playing import allowed_for
from ..model import Maze
from ..profile import MazeProfile
from ..starting.launcher import Launcher

_KEYS_A_WRITE = 60


def expect_clean_memory(profile: MazeProfile, charged: Collection[Cause], leaks: bool) -> None:
    """In the smallest and the largest of the generated games. A leak shows in any one."""
    allowed = allowed_for(profile, charged)
    program, folder = profile.candidate.with_sanitizers(), profile.candidate.folder
    if program is None or folder is None:
        raise NotApplicable("only C and C++ source is built with the sanitizers")
    fair = [game for game in games(profile.seed, allowed)[1:] if steps_of(allowed, game)]
    program = replace(sanitizers.finding_leaks(program) if leaks else program, logs=[])
    launcher = Launcher(program, profile.edition.arguments)
    launcher.style = profile.launcher.style
    for game in fair[:1] if leaks else fair[:2] + fair[-2:]:
        keys = [profile.key(step) for step in steps_of(allowed, game) or ()]
        program.logs.clear()
        run = _played(launcher, game.maze, keys)
        found = (sanitizers.leaks if leaks else sanitizers.memory_errors)(program.logs, folder)
        # A crash that the ordinary build has too is for the other scenarios to charge.
        if found and not (run.trouble and _played(profile.launcher, game.maze, keys).trouble):
            raise _failure(run, found[0], causes.MEMORY_LEAK if leaks else causes.MEMORY_ERROR)


def _played(launcher: Launcher, maze: Maze, keys: list[str]) -> Run:
    with launcher.begin(maze) as run:
        for first in range(0, len(keys), _KEYS_A_WRITE):
            launcher.press_all(run, keys[first : first + _KEYS_A_WRITE])
    return run


def _failure(run: Run, finding: sanitizers.Finding, cause: Cause) -> Failure:
    reason = f"You played a valid maze. In {finding.file}, line {finding.line}: {finding.message}"
    expected = "all memory freed" if cause is causes.MEMORY_LEAK else "no memory error"
    return Failure(reason, expected, evidence_of(run), cause=cause)
