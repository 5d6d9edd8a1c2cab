"""What the ready-made steps share: getting at the program's output, and failing with evidence."""

import hashlib

from maze_judge.blackbox import matching, wording
from maze_judge.blackbox.differences import side_by_side
from maze_judge.running.run import Run
from maze_judge.spec.assignment import Context, Question
from maze_judge.spec.failures import CannotTell, Cause, Failure

_CRASHED = Cause("crashed", "Your program crashes, or never stops.")
_NONE = "none of these"


def check(context: Context, holds: object, happened: str, expected: str) -> None:
    if not holds:
        raise Failure(happened, expected, context.running().evidence())


def unharmed(context: Context) -> Run:
    """A traceback may hold any word or number, so nothing is read from a program that crashed."""
    run = context.running()
    run.linger()
    if run.trouble:
        raise Failure(f"it {run.trouble}", "no crash and no hang", run.evidence(), cause=_CRASHED)
    return run


def ready_for(context: Context, typing: str) -> Run:
    run = context.running()
    if not run.waiting:
        unharmed(context)
        check(context, False, f"it {run.fate} before {typing} was typed", "it waits for input")
    return run


def output(context: Context) -> str:
    unharmed(context)
    return "\n".join(line for reply in context.latest_replies() for line in reply.lines)


def printed(context: Context) -> list[str]:
    """The output as a block, without the prompts at which it waited."""
    run = unharmed(context)
    return run.without_prompts(context.latest_replies())


def written(context: Context, name: str) -> str:
    content = unharmed(context).files_now().get(name)
    check(context, content is not None, f"it wrote no file called {name}", f"a file called {name}")
    return (content or b"").decode(errors="replace").replace("\r\n", "\n")


def check_block(context: Context, what: str, got: list[str], expected: str, is_right: bool) -> None:
    if not is_right:
        difference = side_by_side(matching.block_of(expected.split("\n")), got)
        check(context, False, f"in {what}, {difference}", "the lines on the left")


def asks_again(run: Run) -> tuple[bool, bool]:
    """Whether it is back at the same question, and whether it has said anything more."""
    said = [matching.gists(reply.lines) for reply in run.replies]
    if len(said) < 2 or not run.waiting:
        return False, False
    question = said[-2][-1:]
    # A menu that comes with the question, as it did the first time, is no message.
    usual = next((lines for lines in said if lines[-1:] == question), [])
    return not question or said[-1][-1:] == question, bool(set(said[-1]) - set(usual))


def decided(context: Context, key: str, text: str, choices: list[str]) -> str:
    """The teacher's answer, which holds for the whole class."""
    run, identity = context.running(), hashlib.sha256(f"{key} {choices}".encode()).hexdigest()[:16]
    shown, rule = run.evidence().dialogue, context.case.rule
    question = context.profile.ask(
        Question(identity, text, choices, "", rule, is_open=True, is_for_class=True, shown=shown)
    )
    if question.is_open:
        raise CannotTell(f"your teacher will decide this: {text}", evidence=run.evidence())
    return question.assumed


def latest_answer(run: Run, has_numbers: bool) -> tuple[list[str], str]:
    """Its lines, and what stays the same in them whatever the input."""
    lines = run.answer(run.replies[-1])
    return lines, wording.answer_in(lines, run.typed, has_numbers)


def check_meaning(context: Context, meaning: str, meanings: list[str], has_numbers: bool) -> None:
    run = unharmed(context)
    lines, said = latest_answer(run, has_numbers)
    expected = f'an answer that means "{meaning}"'
    check(context, said or any(lines), "it printed no answer", expected)
    known = {wording.answer_in([one], (), has_numbers): one for one in meanings}
    whole = wording.answer_in([" ".join(lines)], run.typed, has_numbers)
    meant = known.get(whole) or decided(
        context, said or str(lines), f"what does {wording.quoted(lines)} mean?", [*meanings, _NONE]
    )
    happened = "it does not give one of the answers" if meant == _NONE else f'that means "{meant}"'
    check(context, meant == meaning, f"it said {wording.quoted(lines)}, and {happened}", expected)
