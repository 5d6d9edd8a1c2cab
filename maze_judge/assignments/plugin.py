"""The pytest plugin: its options, and the fixture that gives each scenario its program."""

from collections.abc import Callable, Generator, Iterator

import pytest

from step_defs.maze.context import MazeContext

from .edition import EditionError, load_edition
from .failures import Unmet
from .outcomes import Candidate
from .program import our_maze, parse_program
from .runner import Judging, case_of

_JUDGING = pytest.StashKey[Judging]()


def pytest_addoption(parser: pytest.Parser) -> None:
    add = parser.getgroup("maze", "judging a maze program").addoption
    add("--program", metavar="COMMAND", help="judge this program, and run nothing else")
    add("--edition", default="sized", help="sized (the default), file-only, or a TOML file")
    add("--seed", type=int, default=0, help="pick another set of generated games")
    add("--scenario", action="append", default=[], metavar="ID", help="only this scenario or rule")


@pytest.hookimpl(tryfirst=True)
def pytest_configure(config: pytest.Config) -> None:
    for tier in ("brief", "advised", "house"):
        config.addinivalue_line("markers", f"{tier}: scenarios tagged @{tier}")
    option, here = config.option, config.invocation_params.dir
    try:
        edition = load_edition(option.edition, here)
        cases = edition.cases(option.scenario)
    except EditionError as error:
        raise pytest.UsageError(str(error)) from None
    if option.program is None:
        program = our_maze() if edition.sized else our_maze("--auto-size")
    else:
        try:
            program = parse_program(option.program, here)
        except (ValueError, OSError) as error:
            raise pytest.UsageError(f"--program: {error}") from None
        # One program's scenarios build on each other, so they stay in one process.
        option.dist, option.tx = "no", []
    judging = config.stash[_JUDGING] = Judging(config, edition, cases, Candidate(program, edition))
    config.pluginmanager.register(judging, "maze-judging")


@pytest.hookimpl(tryfirst=True)
def pytest_bdd_apply_tag(tag: str, function: Callable[..., object]) -> bool | None:
    """Only tiers become markers. The other tags are for editions."""
    return True if tag in ("sized", "quit") or tag.startswith("rule:") else None


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call() -> Generator[None]:
    """A verdict is a report about the program. A traceback of ours would only bury it."""
    try:
        return (yield)
    except Unmet as verdict:
        report = str(verdict)
    pytest.fail(report, pytrace=False)


@pytest.fixture
def game(request: pytest.FixtureRequest) -> Iterator[MazeContext]:
    judging, case = request.config.stash[_JUDGING], case_of(request.node)
    assert case is not None
    with MazeContext(request.config.option.seed).judging(
        judging.candidate.profile, case.rule
    ) as context:
        yield context
