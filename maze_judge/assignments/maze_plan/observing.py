"""Runs a script until it is known what each of its tests demands, and which faults each catches."""

import os
import re
from collections.abc import Collection
from pathlib import Path

from maze_judge.building.script_finding import files_in, read_text

from .calls import FIRST_ANSWER
from .demands import Learnt, learn
from .faults import Fault
from .first_probes import Survey, survey
from .model import Bugs
from .probing import CallSite, Prober
from .script_runner import Run, ScriptRunner, Start
from .setups import Setup, find_interface, understand
from .upload_copy import read_left
from .verdicts import PassReader, Vocabulary


def first_run(runner: ScriptRunner, upload: Path) -> Run:
    """Finds where the script is meant to be started, and with what, by trying."""
    script = runner.script
    folders = [script.path.parent, *script.path.parent.parents][:3]
    starts = [Start(folder) for folder in folders]
    if re.search(r"^\w+=\"?\$\{?1\b|^[^\s#].*\$#|sys\.argv", script.text, re.M):
        home = upload / folders[0]
        mazes = [p.parent for p in files_in(home) if p.suffix == ".txt"]
        likeliest = sorted(set(mazes), key=lambda p: (-mazes.count(p), p))[:2]
        starts[1:1] = [Start(folders[0], (str(a),)) for a in (*likeliest, "./maze")]
    tried: list[tuple[tuple[int, int], Start, Run]] = []
    for runner.start in starts:
        run = runner.run({}, listening=True)
        if run.cut_short and run.trace.last_line not in run.trace.lines_before_last_call:
            runner.stop_line = run.trace.last_line
        found = sum(call.file.state != "missing" for call in run.calls.values())
        tried.append(((found, len(run.calls)), runner.start, run))
        if 2 * found > len(run.calls) or run.cut_short:
            break
    _, runner.start, run = max(tried, key=lambda attempt: attempt[0])
    return run


class Observer:
    def __init__(self, runner: ScriptRunner, upload: Path, first: Run) -> None:
        self._upload, self._copy = upload, runner.copy
        self.prober = Prober(runner, self._read, first)
        self.interface = find_interface(first.calls.values())
        self._setups: dict[tuple[str, str], Setup] = {}
        self._referees: dict[str, PassReader] = {}

    def _read(self, path: Path) -> str:
        """A file that the output is compared with: as handed in, or else as the script wrote it."""
        path = Path(os.path.normpath(path))
        if not path.is_relative_to(self._copy) or "\0" in str(path):
            return ""
        original = self._upload / path.relative_to(self._copy)
        if os.path.isfile(original) and original.resolve().is_relative_to(self._upload):
            return read_text(original)
        return read_left(path, 20_000).decode(errors="replace")

    def setup(self, site: CallSite) -> Setup:
        key = site.call.key, site.call.input
        if key not in self._setups:
            self._setups[key] = understand(site.call, self.interface, self._copy)
        return self._setups[key]

    def _survey(self, site: CallSite) -> Survey:
        found = survey(site, self.setup(site))
        if site.resting == FIRST_ANSWER:
            site.resting = found.loud.answer(site)
        return found

    def all_learnt(self) -> dict[str, Learnt]:
        prober = self.prober
        prober.settle(self._survey)
        # Half the calls go unheard, then the other half: what changes for the rest is not theirs.
        for half in (0, 1):
            alone = [site for site in prober.sites.values() if not prober.partners(site)]
            prober.run({site.call.key: site.fitted(FIRST_ANSWER) for site in alone[half::2]})
        for site in prober.sites.values():
            if prober.partners(site):
                site.reactions.clear()  # Its partners have learnt to speak since.
        surveys = prober.settle(self._survey)
        vocabulary = Vocabulary([(prober.sites[key], surveys[key]) for key in prober.sites])

        def enquire(site: CallSite) -> Learnt:
            reader = PassReader(site, self._survey(site), vocabulary, not prober.partners(site))
            self._referees[site.call.key] = reader
            return learn(site, self.setup(site), reader)

        prober.listening = False
        return prober.settle(enquire)

    def catches(
        self, sound: dict[str, Learnt], faults: Collection[Fault]
    ) -> dict[str, frozenset[str]]:
        """The faults that make each of these tests fail."""
        answers = {}
        for key, learnt in sound.items():
            assert learnt.stand_in
            setup = self.setup(self.prober.sites[key])
            correct = learnt.stand_in.answer(setup, Bugs())
            faulty = {fault.id: learnt.stand_in.answer(setup, fault.bugs) for fault in faults}
            answers[key] = {id: answer for id, answer in faulty.items() if answer != correct}

        def enquire(site: CallSite) -> frozenset[str]:
            faulty, reader = answers.get(site.call.key, {}), self._referees.get(site.call.key)
            return frozenset(
                id
                for id, answer in faulty.items()
                if reader and not reader.passes(site.ask(answer))
            )

        return self.prober.settle(enquire)
