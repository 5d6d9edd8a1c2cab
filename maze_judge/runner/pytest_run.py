"""One program judged by pytest itself: its items, their reports, and the summary by rule."""

import re
import shlex
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import pytest

from maze_judge.building.build_area import BuildArea
from maze_judge.building.builder import Builder
from maze_judge.building.seeding import for_any_python
from maze_judge.errors import JudgeError, UnusableError
from maze_judge.lms.downloads import from_paths
from maze_judge.running.cells import Places
from maze_judge.running.program import Program, parse_program
from maze_judge.running.sandbox import Sandbox, home_of
from maze_judge.spec.assignment import Candidate
from maze_judge.spec.catalogue import TIERS, Case
from maze_judge.spec.failures import Unmet
from maze_judge.spec.loading import Suite
from maze_judge.spec.outcomes import Outcome

from .judging import Chapters, Judging

_CASE = pytest.StashKey[Case]()
_WORST_FIRST = ("error", "failed", "blocked", "passed", "left-out")


def candidate_from(text: str, config: pytest.Config, suite: Suite) -> Candidate:
    """What --program names."""
    here = config.invocation_params.dir
    try:
        secrets = suite.edition.catalogue.paths
        sandbox = None if config.option.no_sandbox else Sandbox(secrets)
        if sandbox:
            config.add_cleanup(sandbox.close)
        if not suite.assignment.reads_files:
            program = parse_program(text, here)
            places = Places(sandbox, _needed_by(program))
            config.add_cleanup(places.close)
            if suite.assignment.pins_randomness:
                program = replace(for_any_python(program), seed=config.option.seed)
            return Candidate(text, replace(program, place=places.lend))
        scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        config.add_cleanup(scratch.cleanup)
        root, [submission] = Path(scratch.name).resolve(), from_paths([here / text], ())
        area = BuildArea(root, False, sandbox)
        config.add_cleanup(area.close)
        builder = Builder(submission, area, suite.assignment, suite.edition)
        return Candidate(text, None, builder.unpacked(), area.sandbox)
    except (ValueError, OSError, UnusableError) as error:
        raise JudgeError(f"--program: {error}") from None


def _needed_by(program: Program) -> Iterator[Path]:
    """What the command names. A script may also read the files beside it."""
    for number, word in enumerate([*program.command, *program.env.values()]):
        for name in re.split("[:=]", word):
            if (path := Path(name.rstrip("*"))).is_absolute() and path.exists():
                is_script = path.is_file() and number > 0
                yield from (path.parent if is_script else path, home_of(path))


class PytestRun:
    """With --program, --assignment or --scenario, this is also a plugin that runs nothing else."""

    def __init__(self, config: pytest.Config, suite: Suite, candidate: Candidate) -> None:
        self._option = config.option
        self._suite = suite
        self._cases = suite.edition.cases(config.option.scenario)
        profile = suite.assignment.profile_type(candidate, suite.edition, config.option.seed)
        config.add_cleanup(profile.close)
        self._judging = Judging(suite, profile)
        self._shown: list[Outcome] = []
        # Our own game must pass everything. Another's is held to its edition alone.
        self._for_guest = config.option.program is not None

    def chapters(self, parent: pytest.Collector, path: Path | None = None) -> Chapters:
        def items(node: Chapters) -> list[pytest.Item]:
            return [self._item(node, c) for c in self._cases if path in (None, c.scenario.path)]

        name = (
            str(path.relative_to(parent.config.rootpath)) if path else self._suite.assignment.name
        )
        return Chapters.from_parent(
            parent, name=Path(name).name, nodeid=name, path=path, suite=self._suite, items=items
        )

    def _item(self, parent: Chapters, case: Case) -> pytest.Item:
        def scenario(request: pytest.FixtureRequest) -> None:
            self._report(case, self._judging.perform(case, request))

        item = pytest.Function.from_parent(parent, name=case.id, callobj=scenario)
        item.stash[_CASE] = case
        for tier in case.tags.intersection(TIERS):
            item.add_marker(tier)
        return item

    def _report(self, case: Case, problem: BaseException | None) -> None:
        outcome = self._judging.outcomes[case]
        self._shown.append(outcome)
        if problem is None:
            return
        if not isinstance(problem, Unmet) or not self._for_guest:
            raise problem
        if outcome.tier == "advised":
            pytest.xfail(f"advice: {outcome.reason}")
        if outcome.outcome != "failed":
            pytest.skip(f"{outcome.outcome}: {outcome.reason}")
        lines = [f"Scenario:  {case.title}", f"Rule:      {case.scenario.rule_name}", str(problem)]
        lines += [f"Hint:      {outcome.hint}"] if outcome.hint else []
        pytest.fail("\n".join([*lines, f"Repeat:    {self._repeat(case)}"]), pytrace=False)

    def _repeat(self, case: Case) -> str:
        given = {n: getattr(self._option, n) for n in ("program", "assignment", "edition", "seed")}
        options = [f"--{name}={shlex.quote(str(value))}" for name, value in given.items() if value]
        return " ".join(["pytest", *options, f"--scenario={case.id}"])

    def pytest_ignore_collect(self) -> bool:
        return True

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection_modifyitems(
        self, session: pytest.Session, items: list[pytest.Item]
    ) -> None:
        items[:] = session.genitems(self.chapters(session))

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> None:
        assert isinstance(item.parent, Chapters)
        self._judging.meet_needs(item.stash[_CASE], item.parent)

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if session.exitstatus == pytest.ExitCode.OK and self._having("required", "blocked"):
            session.exitstatus = pytest.ExitCode.TESTS_FAILED

    def _having(self, tier: str, outcome: str) -> list[Outcome]:
        return [one for one in self._shown if (one.tier, one.outcome) == (tier, outcome)]

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        if not self._shown or not self._for_guest:
            return
        write, edition = terminalreporter.write_line, self._suite.edition
        terminalreporter.section(f"rules of the {edition.name} edition")
        for rule, name in edition.catalogue.rule_names.items():
            results = [o.outcome for o in self._shown if o.rule == rule and o.tier == "required"]
            if results:
                worst = min(results, key=_WORST_FIRST.index)
                write(f"{worst:<8}{results.count('passed'):>2}/{len(results):<3}{rule}: {name}")
        groups = {
            "blocked: could not be judged": self._having("required", "blocked"),
            "advice": self._having("advised", "failed"),
        }
        for title, group in groups.items():
            if group:
                terminalreporter.section(title)
            for reason in dict.fromkeys(outcome.reason for outcome in group):
                ids = [outcome.id for outcome in group if outcome.reason == reason]
                more = f" and {len(ids) - 4} more" if len(ids) > 4 else ""
                write(f"{', '.join(ids[:4])}{more}\n    {reason}")
