"""The ready-made steps, which every assignment has. --list-steps prints their docstrings."""

import re
import shlex

from pytest_bdd import parsers, step, then

from maze_judge.blackbox import endings, matching, wording
from maze_judge.running.run import Run
from maze_judge.spec.assignment import Context
from maze_judge.spec.failures import CannotTell, Failure
from maze_judge.spec.step_values import quoted_parts

from . import checks
from .checks import check, output, printed, ready_for, unharmed, written
from .numbers import Wanted, check_last_numbers, check_numbers

_FILE = r'"(?P<name>[^"]+)"'
_NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d{1,3})?"
_MEANS = 'the answer means "(?P<meaning>.+)"'

# Starting and typing


@step(parsers.re(f'(?:there is )?a file {_FILE} that holds(?: "(?P<text>.*)"|:)'))
def make_file(context: Context, name: str, text: str | None, docstring: str = "") -> None:
    """Given a file "in.txt" that holds "1 2 3"

    or `holds:` and lines in triple quotes
    """
    content = docstring if text is None else text.replace('\\"', '"')
    context.files[name] = f"{content}\n".encode() if content else b""


@step(parsers.re(f"there is no file {_FILE}"))
def no_file(context: Context, name: str) -> None:
    """Given there is no file "in.txt"

    as a Then: it left no such file
    """
    if context.is_checking:
        is_there = name in unharmed(context).files_now()
        check(context, not is_there, f"there is a file called {name}", "no such file")
    context.files.pop(name, None)
    context.absent.add(name)


@step(
    parsers.re(
        "I (?:have started|start) the program(?P<again> again)?"
        '(?: with (?:the )?(?:arguments? )?"(?P<arguments>.*)")?'
    )
)
def start(context: Context, again: str | None, arguments: str | None) -> None:
    """Given I have started the program

    or `start`; `again`; `with "-n 'a b'"`
    """
    if again and context.started:
        context.files = context.started.files_now()
    context.start([word for part in quoted_parts(arguments or "") for word in shlex.split(part)])


@step(parsers.re(r'I (?:answer|have answered) "(?P<lines>.*)"'))
def answer(context: Context, lines: str) -> None:
    """When I answer "2", "3"

    each with Enter, once it waits
    """
    for line in quoted_parts(lines):
        ready_for(context, f'"{line}"')
        context.answer(line)


@step(parsers.re(r'I press "(?P<keys>.+)"'))
def press(context: Context, keys: str) -> None:
    """When I press "y", "n"

    each without Enter
    """
    for key in quoted_parts(keys):
        ready_for(context, f'"{key}"').type(key, enter=False)


@step("the input ends")
def end_input(context: Context) -> None:
    """When the input ends

    Ctrl-D
    """
    if not endings.end_input(ready_for(context, "the end of input")):
        raise CannotTell("it reads single keypresses, so its terminal has no end of input")


# What it printed or wrote


@then(
    parsers.re(
        f'the (?:output|file {_FILE}) (?P<verb>has|contains|lacks) "(?P<text>.+)"'
        "(?P<cased>,? in that letter case)?"
    )
)
def has_text(context: Context, name: str | None, verb: str, text: str, cased: str | None) -> None:
    """Then the output has "5", "6"

    in order; or `lacks`; `contains` parts of words
    """
    found, parts = written(context, name) if name else output(context), quoted_parts(text)
    did, does = (f"{name} holds", f"{name} holds") if name else ("it printed", "it prints")
    for part in parts if verb == "lacks" else ():
        check(
            context,
            not matching.holds(found, part, any_case=not cased),
            f'{did} "{part}"',
            f'no "{part}"',
        )
    if verb != "lacks":
        wanted = ", then ".join(f'"{part}"' for part in parts) + (cased or "")
        happened = f"{name} holds {found[:200]!r}" if name else f"it did not print {wanted}"
        check(
            context,
            matching.holds(found, *parts, whole=verb == "has", any_case=not cased),
            happened,
            f"{does} {wanted}",
        )


@then(parsers.re(f'the (?:output|file {_FILE}) matches (?:the pattern )?"(?P<pattern>.+)"'))
def matches(context: Context, name: str | None, pattern: str) -> None:
    """Then the output matches "^won|wins"

    a regular expression
    """
    found = matching.matches(written(context, name) if name else output(context), pattern)
    what, wanted = name or "its output", f"the pattern {pattern}"
    check(context, found, f"nothing in {what} fits {wanted}", f"{what} fits {wanted}")


@then(parsers.re(f"the (?:output|file {_FILE}) (?P<how>is exactly|has these lines):"))
def has_block(context: Context, name: str | None, how: str, docstring: str) -> None:
    """Then the output is exactly:

    or `has these lines:`; indent and case count
    """
    got = matching.block_of(written(context, name).split("\n")) if name else printed(context)
    wanted = matching.block_of(docstring.split("\n"))
    is_right = got == wanted if how == "is exactly" else matching.has_block(got, wanted)
    if how != "is exactly" and wanted[0] in got:
        got = got[got.index(wanted[0]) :][: len(wanted)]
    checks.check_block(context, name or "its output", got, docstring, is_right)


@then(parsers.re(f"the file {_FILE} does not exist"))
def file_is_absent(context: Context, name: str) -> None:
    """Then the file "out.txt" does not exist

    the three steps above take a file too
    """
    no_file(context, name)


@then("it draws:")
def draws(context: Context, docstring: str) -> None:
    """Then it draws:

    that shape, in any characters
    """
    lines, drawing = printed(context), matching.block_of(docstring.split("\n"))
    is_right = matching.has_drawing(lines, [line for line in drawing if line])
    checks.check_block(context, "its drawing", matching.drawing_in(lines), docstring, is_right)


@then(
    parsers.re(
        f"the (?:output has the numbers?|(?P<last>last) number is) "
        f"(?P<numbers>{_NUMBER}(?:, {_NUMBER})*)"
        f"(?:,? within (?P<margin>{_NUMBER}%?)|(?P<rounded>,? to any rounding))?"
    )
)
def has_numbers(
    context: Context, last: str | None, numbers: str, margin: str | None, rounded: str | None
) -> None:
    """Then the output has the number 3.14 within 0.01

    or `the numbers 1, 2`; `the last number is`
    """
    wanted = Wanted(numbers.split(", "), margin, bool(rounded))
    if last:
        check_last_numbers(context, wanted)
    else:
        check_numbers(context, wanted)


@then(parsers.re(_MEANS))
def means(context: Context, meaning: str) -> None:
    """Then the answer means "_ is a leap year"

    you place any other wording, once for the class
    """
    cases = context.profile.edition.catalogue.cases
    steps = {
        case: [s.name for s in case.scenario.template.render(case.example.values).steps]
        for case in cases
    }
    meanings = [
        m["meaning"] for case in cases for s in steps[case] if (m := re.fullmatch(_MEANS, s))
    ]
    has_numbers = any(re.search(" numbers? ", text) for text in steps[context.case])
    checks.check_meaning(context, meaning, sorted(set(meanings)), has_numbers)


@then(parsers.re('the screen (?P<verb>shows|does not show) "(?P<text>.+)"'))
def on_screen(context: Context, verb: str, text: str) -> None:
    """Then the screen shows "Score: 3"

    or `does not show`; after any clearing
    """
    screen, parts = unharmed(context).screen(), quoted_parts(text)
    if verb == "shows":
        found = matching.holds(screen, *parts)
        check(context, found, f'the screen does not show "{text}"', f'the screen shows "{text}"')
    for part in parts if verb != "shows" else ():
        found = matching.holds(screen, part)
        check(context, not found, f'the screen shows "{part}"', f'no "{part}" on the screen')


@then(parsers.re('it says something that it does not say for "(?P<control>.*)"'))
def says_more(context: Context, control: str) -> None:
    """Then it says something that it does not say for "1"

    a message in any words
    """
    run = unharmed(context)
    answers = [reply.typed or "" for reply in run.replies[1:]]
    with Run(context.profile.program, run.arguments, run.files, run.limits) as twin:
        for line in [*answers[:-1], control]:
            twin.type(line)
        twin.linger()
    usual = {*matching.gists(twin.replies[0].lines), *matching.gists(twin.lines, control)}
    news = set(matching.gists(run.lines, *answers[-1:])) - usual
    happened = f'it said nothing that it does not also say for "{control}"'
    check(context, news, happened, "a message about that answer")


# What became of it


@then(parsers.re("it is (?:still )?waiting(?: for input)?"))
def is_waiting(context: Context) -> None:
    """Then it is waiting for input

    whatever its prompt
    """
    run = unharmed(context)
    check(context, run.waiting, f"it {run.fate}", "it waits for more input")


@then(parsers.re("it asks again(?:,? (?P<message>with|without) a message)?"))
def asks_again(context: Context, message: str | None) -> None:
    """Then it asks again

    or add `with a message`, or `without a message`
    """
    run = unharmed(context)
    check(context, run.waiting, f"it {run.fate}", "it asks again")
    is_same, has_message = checks.asks_again(run)
    if not is_same:  # it may have other words for asking a second time
        asked = wording.last_words(run.lines)
        text = f'after a bad answer, is "{asked}" the same question again?'
        is_same = checks.decided(context, wording.gist(asked), text, ["yes", "no"]) == "yes"
    check(context, is_same, "it went on to another question", "it asks again")
    if message:
        happened = f"it asked again, {'with a' if has_message else 'with no'} message"
        check(context, has_message == (message == "with"), happened, f"{message} a message")


@then("it refuses")
def refuses(context: Context) -> None:
    """Then it refuses

    a status other than 0, or a message and asks again
    """
    run = unharmed(context)
    is_same, has_message = checks.asks_again(run)
    expected = "it ends with a status other than 0, or says what is wrong and asks again"
    went_on = "it asked again, with no message" if is_same else "it went on to another question"
    happened = went_on if run.waiting else f"it {run.fate}"
    check(context, (is_same and has_message) or run.terminal.status, happened, expected)


@then(parsers.re(r"it has ended(?: with (?:a )?status (?P<other>other than )?(?P<status>\d+))?"))
def has_ended(context: Context, other: str | None, status: str | None) -> None:
    """Then it has ended with status 0

    or `a status other than 0`, or with any
    """
    run = unharmed(context)
    is_right = status is None or (run.terminal.status == int(status)) != bool(other)
    wanted = f" with {'a status other than' if other else 'status'} {status}" if status else ""
    check(context, run.ended and is_right, f"it {run.fate}", f"it ends{wanted}")


@then("it is done")
def is_done(context: Context) -> None:
    """Then it is done

    it ends, perhaps after Enter or a "no"
    """
    run = unharmed(context)
    asked, evidence = wording.last_words(run.lines), run.evidence()
    if not endings.ends_after(run, endings.GOODBYES) or run.trouble:
        text = f'may it go on to ask "{asked}", and not end?'
        if checks.decided(context, wording.gist(asked), text, ["yes", "no"]) == "no":
            raise Failure(f'it went on to ask "{asked}"', "it ends", evidence)


@then("it has not crashed")
def has_not_crashed(context: Context) -> None:
    """Then it has not crashed

    nor hung; every other Then checks this too
    """
    unharmed(context)
