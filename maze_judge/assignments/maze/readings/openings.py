"""Whether the course's command is all that it takes to get a game."""

from dataclasses import replace

from maze_judge.spec.failures import Failure

from .. import causes
from ..evidence import evidence_of
from ..model import Maze
from ..profile import MazeProfile
from ..starting.openings import pause_is_a_question
from .wording import last_words


def expect_no_question(profile: MazeProfile, maze: Maze) -> None:
    style = profile.known.launcher.style
    asked = replace(style, arguments=profile.edition.arguments, answers=())
    if style == asked and not pause_is_a_question(profile.launcher):
        return
    with profile.launcher.launch(asked.start_on(maze)) as run:
        what = f'asked "{last_words(run.lines)}"' if run.waiting else run.fate
    if style.arguments != asked.arguments:
        wanted = " ".join(style.arguments).upper().replace("{", "").replace("}", "")
        what += f". It plays only with {f'the arguments {wanted}' if wanted else 'no arguments'}"
    reason = f"You gave the brief's command, and your program {what}"
    raise Failure(reason, "the game, waiting for a move", evidence_of(run), cause=causes.OPENING)
