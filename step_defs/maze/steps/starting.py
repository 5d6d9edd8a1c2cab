"""Steps that start the game, and that say how it should take a bad command or file."""

from dataclasses import replace

from pytest_bdd import parsers, then, when

from maze_judge.assignments.failures import Failure

from .. import causes, flaws, offers
from ..context import MazeContext
from ..evidence import evidence_of
from ..model import SHAPES, Maze
from ..readings import diagnosis, endings, refusals, saving, walks
from ..readings.receptions import Taken, reception_of
from ..readings.wording import last_words
from ..starting.openings import pause_is_a_question


@when(parsers.re(r'I start the game on "(?P<maze>[^"]+)"'))
def start_on(context: MazeContext, maze: str) -> None:
    context.choose(maze)


@when(parsers.re(r'I start the game on "(?P<maze>.+)" with width (?P<w>\S+) and height (?P<h>\S+)'))
def start_with_size(context: MazeContext, maze: str, w: str, h: str) -> None:
    context.offer(offers.of_size(context.dialect, Maze.named(maze), w, h))


@when(parsers.re(r'I start the game on "(?P<maze>.+)" with its width and height swapped'))
def start_swapped(context: MazeContext, maze: str) -> None:
    model = Maze.named(maze)
    start_with_size(context, maze, str(model.height), str(model.width))


@when(
    parsers.re(r'I start the game on "(?P<maze>.+)" with a height that leaves out the empty line')
)
def start_one_row_fewer(context: MazeContext, maze: str) -> None:
    shorter = (replace(bad, height=bad.height - 1) for bad in flaws.bad_files(maze))
    context.offer(*(offers.of_file(context.dialect, bad) for bad in shorter))


@when(
    parsers.re(
        "I start the game with "
        "(?P<arguments>no arguments|only the file|no height|an extra argument)"
    )
)
def start_with(context: MazeContext, arguments: str) -> None:
    context.offer(offers.of_commands(context.dialect)[arguments])


@when(parsers.re(r"I start the game on (?P<what>a missing file|a folder)"))
def start_on_no_file(context: MazeContext, what: str) -> None:
    context.offer(offers.of_no_file(context.dialect, what))


@when("I start the game on mazes that each hold another printable character")
def start_on_strays(context: MazeContext) -> None:
    context.offer(*offers.of_strays(context.dialect))


@when("I start the game on each bad command and file in turn")
def start_on_everything(context: MazeContext) -> None:
    context.offer(*offers.of_every_kind(context.dialect, context.profile.edition.sized))


@then("the game begins without asking anything")
def begins_at_once(context: MazeContext) -> None:
    dialect, profile = context.dialect, context.profile
    asked = replace(dialect, arguments=profile.edition.arguments, answers=())
    if dialect == asked and not pause_is_a_question(profile.launcher):
        return
    with profile.launcher.launch(asked.start_on(Maze.named(context.name))) as run:
        what = f'asked "{last_words(run.lines)}"' if run.waiting else run.fate
    if dialect.arguments != asked.arguments:
        wanted = " ".join(dialect.arguments).upper().replace("{", "").replace("}", "")
        what += f". It plays only with {f'the arguments {wanted}' if wanted else 'no arguments'}"
    reason = f"You gave the brief's command, and your program {what}"
    raise Failure(reason, "the game, waiting for a move", evidence_of(run), cause=causes.OPENING)


@then("the maze can be played")
def can_be_played(context: MazeContext) -> None:
    unplayable = context.profile.unplayable
    if unplayable and context.name == SHAPES[0]:  # charged once, to the plainest maze
        context.refer(unplayable.doubt)
        raise unplayable.failure
    walks.expect_playable(context.player)


@then(parsers.re(r'it plays just like "(?P<maze>.+)"'))
def plays_like(context: MazeContext, maze: str) -> None:
    saving.expect_same_play(context.play_as_saved(), Maze.named(maze))


@then("the game refuses")
def refuses(context: MazeContext) -> None:
    refusals.expect_refusal(context.profile, context.offers)


@then("the refusal comes with a message")
def explains(context: MazeContext) -> None:
    refusals.expect_explanation(context.profile, context.offers[0])


@then("no refusal is followed by a crash")
def refuses_cleanly(context: MazeContext) -> None:
    refusals.expect_clean_refusals(context.profile, context.offers)


@then("the game neither crashes nor hangs")
def no_harm(context: MazeContext) -> None:
    if not context.is_playing:
        refusals.expect_no_harm(context.profile, context.offers[0])
    elif context.player.actions:
        walks.expect_no_aftermath(context.player)
    else:
        diagnosis.expect_game_on(context.player)


@then(parsers.re(r'the exit status means "(?P<meaning>\w+)"'))
def exit_status(context: MazeContext, meaning: str) -> None:
    if meaning != "success":
        refusals.expect_status_of_refusal(context.profile, context.offers[0], meaning)
        return
    player = endings.status_after_winning(context.player)
    wanted = context.profile.edition.statuses.get(meaning, 0)
    if player.run.terminal.status != wanted:
        reason = f"You won, and your program {player.run.fate}"
        raise player.verdict(causes.WRONG_STATUS, reason, f"status {wanted}")


@then(parsers.re(r'the game plays it, or the exit status means "(?P<meaning>\w+)"'))
def exit_status_if_refused(context: MazeContext, meaning: str) -> None:
    if reception_of(context.profile, context.offers[0].start).taken is not Taken.PLAYED:
        exit_status(context, meaning)
