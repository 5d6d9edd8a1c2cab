"""The ready-made steps, which every assignment has. --list-steps prints their docstrings."""

import shlex

from pytest_bdd import parsers, step, then

from maze_judge.blackbox import matching
from maze_judge.running.run import Run
from maze_judge.spec.assignment import Context
from maze_judge.spec.failures import CannotTell, Cause, Failure
from maze_judge.spec.step_values import quoted_parts

_FILE = r'"(?P<name>[^"]+)"'
_NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d{1,3})?"
_CRASHED = Cause("crashed", "Your program crashes, or never stops.")

# Starting


@step(parsers.re(f'(?:there is )?a file {_FILE} that holds(?: "(?P<text>.*)"|:)'))
def make_file(context: Context, name: str, text: str | None, docstring: str = "") -> None:
    """Given a file "in.txt" that holds "1 2 3"

    Put it in the program's folder. For several lines, end with `that holds:` and a docstring.
    """
    content = docstring if text is None else text
    context.files[name] = (content + "\n" * bool(content)).encode()


@step(parsers.re(f"there is no file {_FILE}"))
def remove_file(context: Context, name: str) -> None:
    """Given there is no file "in.txt"

    Leave out a file of data/.
    """
    context.files.pop(name, None)


@step(parsers.re("I (?:have started|start) the program(?P<again> again)?"))
def start(context: Context, again: str | None) -> None:
    """Given I have started the program

    Or `When I start the program`. With `again`, the files that it wrote are still there.
    """
    start_with(context, again, "")


@step(
    parsers.re(
        "I (?:have started|start) the program(?P<again> again)? "
        'with (?:the )?(?:arguments? )?"(?P<arguments>.*)"'
    )
)
def start_with(context: Context, again: str | None, arguments: str) -> None:
    """When I start the program with the arguments "in.txt 'two words'"

    They are split as a shell would split them.
    """
    if again and context.started:
        context.files = context.started.files_now()
    context.start([word for part in quoted_parts(arguments) for word in shlex.split(part)])


# Typing


@step(parsers.re(r'I (?:answer|have answered) "(?P<lines>.*)"'))
def answer(context: Context, lines: str) -> None:
    """When I answer "2", "3"

    Type each with Enter, once the program is waiting for it. "" is Enter alone.
    """
    for line in quoted_parts(lines):
        _ready_for(context, f'"{line}"')
        context.answer(line)


@step(parsers.re(r'I press "(?P<keys>.+)"'))
def press(context: Context, keys: str) -> None:
    """When I press "y", "n"

    Type each without Enter, for a program that reads single keypresses.
    """
    for key in quoted_parts(keys):
        _ready_for(context, f'"{key}"').type(key, enter=False)


@step("the input ends")
def end_input(context: Context) -> None:
    """When the input ends

    Press Ctrl-D.
    """
    run = _ready_for(context, "the end of input")
    reads_lines = run.terminal.reads_lines
    for _ in range(3):  # a closed input stays closed, but Ctrl-D ends one read only
        run.type("\x04", enter=False)
    if run.waiting and not reads_lines:
        raise CannotTell("it reads single keypresses, so its terminal has no end of input")


# What it printed


@then(parsers.re(r'the output has "(?P<text>.+)"'))
def output_has(context: Context, text: str) -> None:
    """Then the output has "5"

    With `"1", "2", "3"`, it has each of them, in that order.
    """
    wanted, output = ", then ".join(f'"{part}"' for part in quoted_parts(text)), _output(context)
    found = matching.holds(output, *quoted_parts(text))
    _check(context, found, f"it did not print {wanted}", f"it prints {wanted}")


@then(parsers.re(r'the output lacks "(?P<text>.+)"'))
def output_lacks(context: Context, text: str) -> None:
    """Then the output lacks "error"

    With `"a", "b"`, it has none of them.
    """
    for part in quoted_parts(text):
        found = matching.holds(_output(context), part)
        _check(context, not found, f'it printed "{part}"', f'it does not print "{part}"')


@then(parsers.re(r'the output matches (?:the pattern )?"(?P<pattern>.+)"'))
def output_matches(context: Context, pattern: str) -> None:
    """Then the output matches "won|wins"

    A Python regular expression, found anywhere. ^ and $ are the ends of a line.
    """
    found = matching.matches(_output(context), pattern)
    wanted = f"the pattern {pattern}"
    _check(context, found, f"nothing that it printed fits {wanted}", f"its output fits {wanted}")


@then(
    parsers.re(
        f"the output has the number (?P<number>{_NUMBER})(?:,? within (?P<margin>{_NUMBER}%?))?"
    )
)
def output_has_number(context: Context, number: str, margin: str | None) -> None:
    """Then the output has the number 3.14 within 0.01

    Or `within 2%`. With no tolerance it is exact, but 5.0 is the number 5.
    """
    wanted = f"a number within {margin} of {number}" if margin else f"the number {number}"
    found = matching.has_number(_output(context), number, margin or "0")
    _check(context, found, f"it did not print {wanted}", f"it prints {wanted}")


@then(parsers.re(r'the screen shows "(?P<text>.+)"'))
def screen_shows(context: Context, text: str) -> None:
    """Then the screen shows "Score: 3"

    All that a person would see now, after any clearing, and with what was typed.
    """
    found = matching.holds(_unharmed(context).screen(), *quoted_parts(text))
    _check(context, found, f'the screen does not show "{text}"', f'the screen shows "{text}"')


@then(parsers.re(r'the screen does not show "(?P<text>.+)"'))
def screen_lacks(context: Context, text: str) -> None:
    """Then the screen does not show "secret"

    It was never printed, or has been cleared.
    """
    for part in quoted_parts(text):
        found = matching.holds(_unharmed(context).screen(), part)
        _check(context, not found, f'the screen shows "{part}"', f'no "{part}" on the screen')


@then(parsers.re(f'the file {_FILE} (?P<verb>has|lacks) "(?P<text>.+)"'))
def file_has(context: Context, name: str, verb: str, text: str) -> None:
    """Then the file "out.txt" has "6"

    Or `lacks`. The file must be in the program's folder.
    """
    content = _unharmed(context).files_now().get(name)
    expected = f'the file {name} {verb} "{text}"'
    _check(context, content is not None, f"it wrote no file called {name}", expected)
    written, parts = (content or b"").decode(errors="replace"), quoted_parts(text)
    lacks = not any(matching.holds(written, part) for part in parts)
    is_right = matching.holds(written, *parts) if verb == "has" else lacks
    _check(context, is_right, f"{name} holds {written[:200]!r}", expected)


# What became of it


@then(parsers.re("it is (?:still )?waiting(?: for input)?"))
def is_waiting(context: Context) -> None:
    """Then it is waiting for input

    Whatever its prompt, or with none.
    """
    run = _unharmed(context)
    _check(context, run.waiting, f"it {run.fate}", "it waits for more input")


@then(parsers.re(r"it has ended(?: with status (?P<status>\d+))?"))
def has_ended(context: Context, status: str | None) -> None:
    """Then it has ended with status 0

    Or just `it has ended`, with any status.
    """
    run = _unharmed(context)
    is_right = run.ended and (status is None or run.terminal.status == int(status))
    _check(context, is_right, f"it {run.fate}", "it ends" + f" with status {status}" * bool(status))


@then("it refuses")
def refuses(context: Context) -> None:
    """Then it refuses

    It ends with a status other than 0, or it prints a message and asks the same question again.
    """
    run = _unharmed(context)
    said = [matching.gists(reply.lines) for reply in run.replies]
    question = said[-2][-1:] if len(said) > 1 else None
    is_same = question is not None and (not question or said[-1][-1:] == question)
    # A menu that comes with the question, as it did the first time, is no message.
    usual = next((lines for lines in said if lines[-1:] == question), [])
    asks_again = run.waiting and is_same and bool(set(said[-1]) - set(usual))
    expected = "it ends with a status other than 0, or says what is wrong and asks again"
    went_on = "it asked again, with no message" if is_same else "it went on to another question"
    happened = went_on if run.waiting else f"it {run.fate}"
    _check(context, asks_again or (run.ended and run.terminal.status), happened, expected)


@then(parsers.re('it says something that it does not say for "(?P<control>.*)"'))
def says_more(context: Context, control: str) -> None:
    """Then it says something that it does not say for "1"

    A message in any words. The scenario is played again with that good last answer, to compare.
    """
    run = _unharmed(context)
    answers = [reply.typed or "" for reply in run.replies[1:]]
    with Run(context.profile.program, run.arguments, run.files, run.limits) as twin:
        for line in [*answers[:-1], control]:
            twin.type(line)
        twin.linger()
    usual = {*matching.gists(twin.replies[0].lines), *matching.gists(twin.lines, control)}
    news = set(matching.gists(run.lines, *answers[-1:])) - usual
    happened = f'it said nothing that it does not also say for "{control}"'
    _check(context, news, happened, "a message about that answer")


@then("it has not crashed")
def has_not_crashed(context: Context) -> None:
    """Then it has not crashed

    Nor has it hung or flooded. Every other Then checks this too.
    """
    _unharmed(context)


def _unharmed(context: Context) -> Run:
    """A traceback may hold any word or number, so nothing is read from a program that crashed."""
    run = context.running()
    run.linger()
    if run.trouble:
        raise Failure(f"it {run.trouble}", "no crash and no hang", run.evidence(), cause=_CRASHED)
    return run


def _ready_for(context: Context, typing: str) -> Run:
    run = context.running()
    if not run.waiting:
        _unharmed(context)
        _check(context, False, f"it {run.fate} before {typing} was typed", "it waits for input")
    return run


def _output(context: Context) -> str:
    _unharmed(context)
    return "\n".join(line for reply in context.latest_replies() for line in reply.lines)


def _check(context: Context, holds: object, happened: str, expected: str) -> None:
    if not holds:
        raise Failure(happened, expected, context.running().evidence())
