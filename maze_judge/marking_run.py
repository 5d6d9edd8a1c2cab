"""One run of maze-judge: from what the user named, through marking, to the reports."""

import argparse
import contextlib
import os
import time
from dataclasses import replace
from pathlib import Path

import platformdirs

from maze_judge import reports
from maze_judge.building.machine_check import prove_machine
from maze_judge.errors import JudgeError
from maze_judge.files import write_whole
from maze_judge.lms import downloads
from maze_judge.lms.downloads import Download
from maze_judge.marking import decisions
from maze_judge.marking.decisions import Decisions
from maze_judge.marking.json_forms import results_json
from maze_judge.marking.overrides import read_overrides
from maze_judge.marking.results import Results
from maze_judge.marking.session import Marking, read_results
from maze_judge.marking.settings import Settings
from maze_judge.reports import notices, terminal
from maze_judge.reports.gradebook import Gradebook, read_gradebook
from maze_judge.reports.out_folder import OutFolder
from maze_judge.running.sandbox import Sandbox, sandbox_if_possible
from maze_judge.running.scratch import scratch_folder
from maze_judge.spec.catalogue import KIT_MARKER
from maze_judge.words import plural

GRADESCOPE_SECONDS = 540  # of the 600 that it allows by default
_RESULTS = "results.json"
_SAVING_SHARE = 0.02  # of the time, at most, goes on rewriting results.json during a run
_OUR_SHEETS = ("marks.csv", "review.csv")


class MarkingRun:
    def __init__(self, options: argparse.Namespace, settings: Settings, began: float) -> None:
        self._options, self._settings = options, settings
        limit = options.time_limit or (GRADESCOPE_SECONDS if options.gradescope else None)
        self._deadline = began + limit if limit else None
        self._out = OutFolder(options.out) if options.out else None
        self._next_save = 0.0
        named = [options.gradescope, options.overrides, options.gradebook, options.out]
        named += [Path(name) for name in (options.assignment, options.edition) if name]
        # The teacher's files and ours, which may lie among the uploads and are none of them.
        theirs = (Path(name) for name in (settings.assignment.name, *settings.assignment.editions))
        self._foreign = tuple(path.resolve() for path in {*named} - {None, *theirs})

    def run(self) -> Results:
        try:
            with scratch_folder() as scratch:
                download = self._intake(scratch)
                with self._out or contextlib.nullcontext():
                    return self._mark_and_report(download, scratch)
        except (JudgeError, OSError) as error:
            if self._options.gradescope:  # or the student would be shown an earlier, false one
                with contextlib.suppress(OSError):
                    write_whole(self._options.gradescope, reports.gradescope_error(str(error)))
            raise
        finally:
            notices.of_kept_files(self._out.kept if self._out else {})

    def _intake(self, scratch: Path) -> Download:
        options = self._options
        marked = [path.resolve() for path in options.paths or [options.folder]]
        if options.out and options.out.resolve() in marked:
            raise JudgeError(
                f"--out {options.out} is the folder being marked; give it one of its own"
            )
        if options.folder:
            download = downloads.from_class(options.folder, self._foreign, scratch)
        else:
            download = Download("", downloads.from_paths(options.paths, self._foreign, scratch), [])
        if options.gradescope and len(download.submissions) != 1:
            raise JudgeError(f"--gradescope takes one submission, not {len(download.submissions)}")
        if download.system:
            count = plural(len(download.submissions), "submission")
            terminal.complain(f"this is a {download.system} download of {count}")
        return download

    def _mark_and_report(self, download: Download, scratch: Path) -> Results:
        options, store = self._options, self._store(download, scratch)
        book = self._gradebook()
        in_force = self._decisions(download)
        sandbox = self._sandbox(download, store, scratch)
        settings = self._settings = replace(self._settings, sandbox=sandbox is not None)
        marking, count = Marking(download, settings, in_force, store), len(download.submissions)
        if finished := count - len(marking.waiting):
            terminal.complain(f"{finished} of {count} unchanged since last marked")
        if self._deadline:
            marking.expect_interruption()
            self._save_gradescope(marking)
        if marking.waiting:
            prove_machine(scratch, sandbox, settings.sanitize)
        with terminal.progress(count, finished) as advance:
            for is_finished in marking.run(options.jobs, sandbox, scratch, self._deadline):
                if is_finished:
                    advance()
                self._save_gradescope(marking)
                if time.monotonic() >= self._next_save:
                    self._save_results(marking)
        self._save_gradescope(marking)
        results = self._report(marking.results(), book)
        notices.of_decisions(in_force, marking.uploads, settings.worth)
        if marking.by_silence:
            terminal.complain("/proc says too little here, so a slower way of waiting was used")
        return results

    def _store(self, download: Download, scratch: Path) -> Path:
        """Where verdicts wait for the next run. One submission is quicker marked again."""
        if self._out:
            return self._out.store
        cache = platformdirs.user_cache_path("maze-judge")
        nearest = next(folder for folder in (cache, *cache.parents) if os.path.exists(folder))
        is_wanted = len(download.submissions) > 1 and os.access(nearest, os.W_OK)
        return cache if is_wanted else scratch / "verdicts"

    def _gradebook(self) -> Gradebook | None:
        path = self._options.gradebook
        if path and path.name in _OUR_SHEETS:
            raise JudgeError(f"--gradebook {path}: one of our reports has that name; rename it")
        if path and self._options.scenario:
            terminal.complain("only the marks of --scenario will be scaled to the gradebook's")
        return read_gradebook(path, self._options.column) if path else None

    def _decisions(self, download: Download) -> Decisions:
        """Those that are kept, as amended by --overrides. They are saved before any marking."""
        path, out, found = self._options.overrides, self._out, download.submissions
        overrides = read_overrides(path, found, self._settings.worth) if path else {}
        earlier = read_results(out.path / _RESULTS, scenarios=False) if out else None
        if earlier and earlier.assignment != self._settings.assignment.name:
            raise JudgeError(
                f"{self._options.out} holds the marks for {earlier.assignment}; use another --out"
            )
        kept = Decisions.kept_in(out.path, earlier) if out else Decisions()
        had_any = bool(kept.all)
        notices.of_replaced(kept.amend(overrides))
        if out and (had_any or kept.all):
            out.write(decisions.FILE, kept.to_json())
        notices.of_changes(earlier, download, self._settings.edition)
        return kept

    def _sandbox(self, download: Download, store: Path, scratch: Path) -> Sandbox | None:
        options = self._options
        if options.sandbox is False:
            return None
        secrets = [one.source for one in download.submissions] + [*self._foreign, store, scratch]
        secrets += [options.folder] if options.folder else []
        secrets += self._settings.edition.catalogue.paths
        if KIT_MARKER.exists() and not options.sandbox:  # it runs the student's own code
            return sandbox_if_possible(secrets)
        return Sandbox(secrets)

    def _save_gradescope(self, marking: Marking) -> None:
        path = self._options.gradescope
        # A stream such as /dev/stdout cannot be rewritten, so it gets the last result alone.
        if path and (path.is_file() or not path.exists()):
            write_whole(path, reports.gradescope_report(marking.results()))

    def _save_results(self, marking: Marking) -> None:
        began = time.monotonic()
        if self._out:
            self._out.write(_RESULTS, results_json(marking.results()))
        self._next_save = began + (time.monotonic() - began) / _SAVING_SHARE

    def _report(self, results: Results, book: Gradebook | None) -> Results:
        options, out = self._options, self._out
        if options.gradescope and not options.gradescope.is_file():
            write_whole(options.gradescope, reports.gradescope_report(results))
        filled = book.filled(results, options.include_unreviewed) if book else None
        known = {key for one in results.absent for key in (*one.student_ids, one.name)}
        missing = [
            a
            for a in (filled.absent if filled else ())
            if known.isdisjoint(a.student_ids or [a.name])
        ]
        results = replace(results, absent=results.absent + missing)
        if out:
            out.write(_RESULTS, results_json(results))
            for name, content in reports.files(results, self._settings.assignment):
                out.write(name, content)
            out.drop_stale(reports.PAGES)
        as_table = bool(options.folder) or len(results.submissions) > 1
        reports.show(results, as_table, options.verbose, options.out)
        if out and book and filled:
            out.write(options.gradebook.name, filled.data)
            notices.of_gradebook(book, filled, out.path / options.gradebook.name)
        return results
