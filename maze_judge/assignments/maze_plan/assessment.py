"""Everything that is found in one plan."""

import contextlib
import os
import re
import tempfile
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from pathlib import Path

from maze_judge.building.script_finding import C_SUFFIXES, Script, files_in, find_scripts, read_text
from maze_judge.running.folders import remove
from maze_judge.running.sandbox import Sandbox

from .comments import Heading, Source
from .data import DataFile, data_files
from .demands import Learnt
from .faults import FAULTS, Fault
from .observing import Observer, first_run
from .probing import ExhaustedError
from .problems import problems
from .records import Check, Flaw, Observed
from .script_runner import Run, ScriptRunner
from .setups import Interface
from .skeleton import Skeleton, compile_check, read_skeleton
from .soundness import SoundnessCheck, absent_file
from .suspicions import suspicion
from .syntax import Problem, runnable
from .trace import Passage
from .usage import Usage


@dataclass
class Plan:
    script: Script | None = None
    other_scripts: list[Path] = field(default_factory=list)
    unrun_scripts: list[Path] = field(default_factory=list)  # those of them that it never runs
    interface: Interface = field(default_factory=Interface)
    problems: list[Problem] = field(default_factory=list)  # the first is the one to mend first
    tests: list[Check] = field(default_factory=list)
    faults: tuple[Fault, ...] = FAULTS
    data: list[DataFile] = field(default_factory=list)
    unused_files: list[Path] = field(default_factory=list)
    missing_files: list[str] = field(default_factory=list)
    skeleton: Skeleton = field(default_factory=Skeleton)
    runs: int = 0

    @property
    def sound(self) -> list[Check]:
        """Each counts once, however often it is repeated."""
        return [test for test in self.tests if not test.flaw and not test.repeats]

    @property
    def is_cut_short(self) -> bool:
        return any(problem.hides_tests for problem in self.problems)

    @property
    def caught(self) -> set[str]:
        return {id for test in self.tests for id in test.catches}


def assess(upload: Path, sandbox: Sandbox | None, faults: Collection[Fault] = FAULTS) -> Plan:
    upload = upload.resolve()
    scripts = find_scripts(upload)
    plan = Plan(next(iter(scripts), None), [s.path for s in scripts[1:]], faults=tuple(faults))
    home = plan.script.path.parent if plan.script else Path()
    area = Path(tempfile.mkdtemp(prefix="plan-")).resolve()
    with contextlib.ExitStack() as cleanup:
        cleanup.callback(remove, area)
        if plan.script:
            text, syntax_error = runnable(plan.script)
            runner = ScriptRunner(upload, plan.script, text, area, sandbox, cleanup)
            _Assessor(plan, runner, upload, syntax_error).assess()
        else:
            plan.data = list(data_files(upload, home, set()))
            plan.unused_files = [file.path for file in plan.data]
        testing = {part.path for script in scripts for part in (script, *script.helpers)}
        plan.skeleton = read_skeleton(upload, home, testing)
        (area / "compiler").mkdir()
        plan.skeleton.compiles = compile_check(plan.skeleton, upload, area / "compiler", sandbox)
    return plan


class _Assessor:
    def __init__(
        self, plan: Plan, runner: ScriptRunner, upload: Path, syntax_error: Problem | None
    ) -> None:
        self._plan, self._runner, self._script, self._upload = plan, runner, runner.script, upload
        self._syntax_error = syntax_error

    def assess(self) -> None:
        plan, runner = self._plan, self._runner
        first = first_run(runner, self._upload)
        ran = {Path(passage.file).name for passage in first.trace.passages}
        ran |= {p.name for p in plan.other_scripts if p.name in " ".join(first.trace.commands)}
        ran.discard(self._script.path.name)
        plan.unrun_scripts = [path for path in plan.other_scripts if path.name not in ran]
        if unit_tests := _unit_tests(self._upload, first):
            why = f"the tests in {unit_tests} call C functions, so only a teacher can mark them"
            plan.problems = [Problem(0, why, hides_tests=True)]
            plan.data = list(data_files(self._upload, self._script.path.parent, set()))
            return
        observer = Observer(runner, self._upload, first)
        plan.interface = observer.interface
        if not plan.interface.sized:
            plan.faults = tuple(fault for fault in plan.faults if fault.rule != "size-arguments")
        passing, unsettled = first, []
        try:
            all_learnt = observer.all_learnt() if first.calls else {}
            passing = observer.prober.run_passing() if first.calls else first
            self._judge(observer, all_learnt, passing)
        except ExhaustedError:
            unsettled = [
                Problem(
                    0, "it hangs or loops too often for its tests to be tried", hides_tests=True
                )
            ]
            self._judge(observer, {}, first)
        found = problems(self._script, first, passing)
        plan.problems = [*filter(None, [self._syntax_error]), *found, *unsettled]
        plan.runs = runner.runs

    def _judge(self, observer: Observer, all_learnt: dict[str, Learnt], run: Run) -> None:
        plan, sites = self._plan, observer.prober.sites
        # In the order of a run in which every test passes, then any that only a failure reaches.
        passages = [p for p in run.trace.passages if p.key in all_learnt or not p.called]
        passages += [sites[key].passage for key in all_learnt if key not in run.calls]
        setups = {key: observer.setup(site) for key, site in sites.items()}
        usage = Usage(self._upload, self._runner, observer.prober.first, run)
        plan.data = list(data_files(self._upload, usage.home, usage.given(setups.values())))
        plan.unused_files = usage.unused(plan.data, setups.values())
        files = [file.path for file in plan.data]

        marks = [
            [Path(setups[p.key].name).name, *(s.text for s in all_learnt[p.key].sought)]
            if p.called
            else []
            for p in passages
        ]
        headings = self._headings(passages, marks)
        observed = {
            p.key: Observed(p.key, heading, setups[p.key], all_learnt[p.key])
            for p, heading in zip(passages, headings, strict=True)
            if p.called
        }
        soundness = SoundnessCheck(list(observed.values()), files, plan.unused_files)
        absent = {
            p.key: name
            for p in passages
            if (name := usage.absent_input(p, p.called and bool(setups[p.key].lines)))
        }
        flaws = {key: soundness.flaw(test) for key, test in observed.items()}
        flaws |= {key: absent_file(name, files, plan.unused_files) for key, name in absent.items()}
        missing = [test.setup.name for test in soundness.misnamed] + list(absent.values())
        missing += usage.other_absences(setups.values())
        plan.missing_files = list(dict.fromkeys(missing))
        sound = {
            k: all_learnt[k] for k, flaw in flaws.items() if not flaw and all_learnt[k].stand_in
        }
        catches = observer.catches(sound, plan.faults)

        plan.tests, seen = [], dict[object, int]()
        for passage, heading in zip(passages, headings, strict=True):
            test, flaw = observed.get(passage.key), flaws.get(passage.key)
            if test is None:
                plan.tests.append(Check(heading, None, flaw=flaw or _never_called(passage)))
                continue
            launch = test.setup.launch
            given = len(launch.arguments), launch.arguments[1:], launch.file
            same = given, test.setup.lines, test.learnt.summary()
            repeats = seen.get((same, flaw), 0)
            seen.setdefault((same, flaw), heading.line)
            doubt = "" if flaw else suspicion(test, observed.values())
            if repeats and not doubt and not flaw:
                doubt = f"it does and expects just what the test on line {repeats} does"
            used = [file for file in plan.data if file.path not in plan.unused_files]
            inputs = tuple(
                str(f.path) for f in used if test.setup.lines and f.holds(test.setup.lines)
            )
            caught = catches.get(passage.key, frozenset())
            expects = test.learnt.summary()
            plan.tests.append(
                Check(
                    heading,
                    test.setup,
                    expects,
                    flaw,
                    doubt,
                    caught,
                    repeats,
                    inputs,
                    frozenset(test.as_expected.situations),
                    test.learnt.is_unread and not flaw,
                )
            )
        plan.tests = _counted(plan.tests)

    def _headings(self, passages: list[Passage], marks: list[list[str]]) -> list[Heading]:
        """A script may run others, and then each test is looked for in its own."""
        headings: dict[int, Heading] = {}
        others = {path.name: path for path in self._plan.other_scripts}
        others.pop(self._script.path.name, None)
        homes = [
            others.get(os.path.basename(p.file))
            if len(p.lines) == 1 or not p.file.endswith(".sh")
            else None
            for p in passages
        ]
        for home in set(homes):
            text = read_text(self._upload / home) if home else self._script.text
            source = Source(text, home.suffix == ".py" if home else self._script.python)
            numbers = [n for n, found in enumerate(homes) if found == home]
            found = source.headings([passages[n] for n in numbers], [marks[n] for n in numbers])
            headings |= dict(zip(numbers, found, strict=True))
        return [headings[n] for n in range(len(passages))]


def _unit_tests(upload: Path, run: Run) -> Path | None:
    """The C file of tests, if what the script builds and starts is that and not the game."""
    if any(call.arguments or call.input for call in run.calls.values()):
        return None
    built = " ".join(run.trace.commands)
    sources = [p for p in files_in(upload) if p.suffix in C_SUFFIXES and "test" in p.name.lower()]
    tests = (p for p in sources if re.search("assert", read_text(upload / p), re.I))
    return next((p for p in tests if p.name in built or re.search(r"\bmake\b", built)), None)


def _never_called(passage: Passage) -> Flaw:
    why = passage.error or "it fails first"
    return Flaw(
        "cannot-pass", "script-error", f"{why}, so the program is never started by {{tests}}"
    )


def _counted(tests: list[Check]) -> list[Check]:
    """Says in each reason how many tests share it."""
    shared = Counter(test.flaw for test in tests)

    def counted(flaw: Flaw) -> Flaw:
        many = f"{shared[flaw]} test{'s' * (shared[flaw] > 1)}"
        return replace(flaw, reason=flaw.reason.replace("{tests}", many))

    return [replace(test, flaw=counted(test.flaw)) if test.flaw else test for test in tests]
