"""Everything that is found in one plan."""

import contextlib
import os
import re
import tempfile
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from maze_judge.building.script_finding import C_SUFFIXES, Script, files_in, find_scripts, read_text
from maze_judge.running.folders import remove
from maze_judge.running.sandbox import Sandbox
from maze_judge.words import plural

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
from .suspicions import meant, suspicion, wrong_situation
from .syntax import Problem, runnable
from .trace import Passage
from .usage import Usage

SOUND, UNSOUND = "sound", "unsound"
_MOST_SCRIPTS = 8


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


def assess(
    upload: Path,
    sandbox: Sandbox | None,
    faults: Collection[Fault] = FAULTS,
    standings: Mapping[str, str] | None = None,
) -> Plan:
    """`standings` are the teacher's, by the test's id."""
    upload = upload.resolve()
    scripts = find_scripts(upload)
    plan = Plan(next(iter(scripts), None), [s.path for s in scripts[1:]], faults=tuple(faults))
    home, seen = plan.script.path.parent if plan.script else Path(), dict[object, int]()
    if plan.script:
        _run(plan, plan.script, upload, sandbox, standings or {}, seen)
    else:
        plan.data = list(data_files(upload, home, set()))
        plan.unused_files = [file.path for file in plan.data]
    for script in [one for one in scripts if one.path in plan.unrun_scripts][:_MOST_SCRIPTS]:
        if script.path in plan.unrun_scripts and not _is_a_version(script, scripts[0]):
            part = Plan(script, list(plan.unrun_scripts), faults=plan.faults)
            _run(part, script, upload, sandbox, standings or {}, seen)
            _add(plan, part)
    plan.tests = _counted(plan.tests)
    testing = {part.path for script in scripts for part in (script, *script.helpers)}
    plan.skeleton = read_skeleton(upload, home, testing)
    with _area() as area:
        plan.skeleton.compiles = compile_check(plan.skeleton, upload, area, sandbox)
    return plan


@contextlib.contextmanager
def _area() -> Iterator[Path]:
    area = Path(tempfile.mkdtemp(prefix="plan-")).resolve()
    try:
        yield area
    finally:
        remove(area)


def _run(
    plan: Plan,
    script: Script,
    upload: Path,
    sandbox: Sandbox | None,
    standings: Mapping[str, str],
    seen: dict[object, int],
) -> None:
    text, syntax_error = runnable(script)
    with _area() as area, contextlib.ExitStack() as hosts:
        runner = ScriptRunner(upload, script, text, area, sandbox, hosts)
        _Assessor(plan, runner, upload, standings, seen).assess(syntax_error)


def _is_a_version(script: Script, main: Script) -> bool:
    """An earlier copy would only repeat the tests, often without their files."""
    lines, others = ({line.strip() for line in one.text.split("\n")} for one in (script, main))
    is_elsewhere = script.path.parent != main.path.parent
    return is_elsewhere and (
        script.path.name == main.path.name or len(lines & others) > len(lines) / 2
    )


def _add(plan: Plan, part: Plan) -> None:
    """A further script, unless it never starts the program."""
    assert part.script
    if not any(test.setup for test in part.tests):
        return
    plan.unrun_scripts = [path for path in part.unrun_scripts if path != part.script.path]
    used = {
        file.path for one in (plan, part) for file in one.data if file.path not in one.unused_files
    }
    plan.data = list({file.path: file for file in plan.data + part.data}.values())
    plan.unused_files = [file.path for file in plan.data if file.path not in used]
    plan.missing_files = list(dict.fromkeys(plan.missing_files + part.missing_files))
    plan.problems += [replace(one, file=str(part.script.path)) for one in part.problems]
    plan.tests += part.tests
    plan.runs += part.runs


class _Assessor:
    def __init__(
        self,
        plan: Plan,
        runner: ScriptRunner,
        upload: Path,
        standings: Mapping[str, str],
        seen: dict[object, int],
    ) -> None:
        """`seen` has the line of each different test so far, in any of the scripts."""
        self._plan, self._runner, self._script, self._upload = plan, runner, runner.script, upload
        self._standings, self._seen = standings, seen

    def assess(self, syntax_error: Problem | None) -> None:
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
        plan.problems = [*filter(None, [syntax_error]), *found, *unsettled]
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
        flaws = {key: soundness.flaw(one) or wrong_situation(one) for key, one in observed.items()}
        flaws |= {key: absent_file(name, files, plan.unused_files) for key, name in absent.items()}
        doubts = {
            key: suspicion(one, observed.values())
            for key, one in observed.items()
            if not flaws[key]
        }
        for key, one in observed.items():
            flaws[key] = self._decided(
                key, flaws[key], "" if one.learnt.is_unread else doubts.get(key, "")
            )
        missing = [test.setup.name for test in soundness.misnamed] + list(absent.values())
        missing += usage.other_absences(setups.values())
        plan.missing_files = list(dict.fromkeys(missing))
        sound = {
            k: all_learnt[k] for k, flaw in flaws.items() if not flaw and all_learnt[k].stand_in
        }
        catches = observer.catches(sound, plan.faults)

        plan.tests, seen = [], self._seen
        for passage, heading in zip(passages, headings, strict=True):
            test, flaw = observed.get(passage.key), flaws.get(passage.key)
            if test is None:
                plan.tests.append(
                    Check(
                        heading,
                        None,
                        flaw=flaw or _never_called(passage),
                        file=self._file_of(passage),
                    )
                )
                continue
            launch = test.setup.launch
            given = len(launch.arguments), launch.arguments[1:], launch.file
            same = given, test.setup.lines, test.learnt.summary()
            repeats = seen.get((same, flaw), 0)
            seen.setdefault((same, flaw), heading.line)
            doubt = "" if self._id(passage.key) in self._standings else doubts.get(passage.key, "")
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
                    meant(test),
                    self._id(passage.key),
                    self._file_of(passage),
                    test.learnt.is_unread and not flaw and bool(doubt),
                )
            )

    def _id(self, key: str) -> str:
        return f"{self._script.path}:{key}"

    def _file_of(self, passage: Passage) -> str:
        own = (path for path in self._plan.other_scripts if path.name == Path(passage.file).name)
        is_own = Path(passage.file).name == self._script.path.name or len(passage.lines) > 1
        return str(self._script.path if is_own else next(own, self._script.path))

    def _decided(self, key: str, flaw: Flaw | None, doubt: str) -> Flaw | None:
        """A test in doubt earns nothing until the teacher has looked."""
        standing = self._standings.get(self._id(key))
        if standing == SOUND:
            return None
        if standing == UNSOUND:
            return flaw or Flaw(
                "wrong-setup", "wrong-situation", doubt or "your teacher found {tests} unsound"
            )
        return flaw or (Flaw("undecided", "suspicion", doubt) if doubt else None)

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
        many = plural(shared[flaw], "test")
        return replace(flaw, reason=flaw.reason.replace("{tests}", many))

    return [replace(test, flaw=counted(test.flaw)) if test.flaw else test for test in tests]
