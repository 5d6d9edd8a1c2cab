"""Runs a script until it is known what each of its tests demands, and which faults each catches."""

import os
import re
from collections.abc import Collection
from pathlib import Path

from maze_judge.building.script_finding import files_in, read_text

from .bench import Bench, Site
from .calls import FIRST_ANSWER
from .faults import Fault
from .game import Bugs
from .learning import Lesson, learn
from .scratch import read_left
from .setups import Setup, find_interface, understand
from .stage import Run, Stage, Start
from .survey import Survey, survey
from .verdicts import Referee, Vocabulary


def first_run(stage: Stage, upload: Path) -> Run:
    """Finds where the script is meant to be started, and with what, by trying."""
    script = stage.script
    folders = [script.path.parent, *script.path.parent.parents][:3]
    starts = [Start(folder) for folder in folders]
    if re.search(r"^\w+=\"?\$\{?1\b|^[^\s#].*\$#|sys\.argv", script.text, re.M):
        home = upload / folders[0]
        mazes = [p.parent for p in files_in(home) if p.suffix == ".txt"]
        likeliest = sorted(set(mazes), key=lambda p: (-mazes.count(p), p))[:2]
        starts[1:1] = [Start(folders[0], (str(a),)) for a in (*likeliest, "./maze")]
    tried: list[tuple[tuple[int, int], Start, Run]] = []
    for stage.start in starts:
        run = stage.run({}, listening=True)
        if run.cut_short and run.trace.last_line not in run.trace.lines_before_last_call:
            stage.stop_line = run.trace.last_line
        found = sum(call.file.state != "missing" for call in run.calls.values())
        tried.append(((found, len(run.calls)), stage.start, run))
        if 2 * found > len(run.calls) or run.cut_short:
            break
    _, stage.start, run = max(tried, key=lambda attempt: attempt[0])
    return run


class Observer:
    def __init__(self, stage: Stage, upload: Path, first: Run) -> None:
        self._upload, self._copy = upload, stage.copy
        self.bench = Bench(stage, self._read, first)
        self.interface = find_interface(first.calls.values())
        self._setups: dict[tuple[str, str], Setup] = {}
        self._referees: dict[str, Referee] = {}

    def _read(self, path: Path) -> str:
        """A file that the output is compared with: as handed in, or else as the script wrote it."""
        path = Path(os.path.normpath(path))
        if not path.is_relative_to(self._copy) or "\0" in str(path):
            return ""
        original = self._upload / path.relative_to(self._copy)
        if os.path.isfile(original) and original.resolve().is_relative_to(self._upload):
            return read_text(original)
        return read_left(path, 20_000).decode(errors="replace")

    def setup(self, site: Site) -> Setup:
        key = site.call.key, site.call.input
        if key not in self._setups:
            self._setups[key] = understand(site.call, self.interface, self._copy)
        return self._setups[key]

    def _survey(self, site: Site) -> Survey:
        found = survey(site, self.setup(site))
        if site.resting == FIRST_ANSWER:
            site.resting = found.loud.answer(site)
        return found

    def lessons(self) -> dict[str, Lesson]:
        bench = self.bench
        bench.settle(self._survey)
        # Half the calls go unheard, then the other half: what changes for the rest is not theirs.
        for half in (0, 1):
            alone = [site for site in bench.sites.values() if not bench.partners(site)]
            bench.run({site.call.key: site.fitted(FIRST_ANSWER) for site in alone[half::2]})
        for site in bench.sites.values():
            if bench.partners(site):
                site.reactions.clear()  # Its partners have learnt to speak since.
        surveys = bench.settle(self._survey)
        vocabulary = Vocabulary([(bench.sites[key], surveys[key]) for key in bench.sites])

        def enquire(site: Site) -> Lesson:
            referee = Referee(site, self._survey(site), vocabulary, not bench.partners(site))
            self._referees[site.call.key] = referee
            return learn(site, self.setup(site), referee)

        bench.listening = False
        return bench.settle(enquire)

    def catches(
        self, sound: dict[str, Lesson], faults: Collection[Fault]
    ) -> dict[str, frozenset[str]]:
        """The faults that make each of these tests fail."""
        answers = {}
        for key, lesson in sound.items():
            assert lesson.voice
            setup = self.setup(self.bench.sites[key])
            correct = lesson.voice.answer(setup, Bugs())
            faulty = {fault.id: lesson.voice.answer(setup, fault.bugs) for fault in faults}
            answers[key] = {id: answer for id, answer in faulty.items() if answer != correct}

        def enquire(site: Site) -> frozenset[str]:
            faulty, referee = answers.get(site.call.key, {}), self._referees.get(site.call.key)
            return frozenset(
                id
                for id, answer in faulty.items()
                if referee and not referee.passes(site.ask(answer))
            )

        return self.bench.settle(enquire)
