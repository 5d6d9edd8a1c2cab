"""One run of the judge: from what the user named, through marking, to the reports."""

import contextlib
import functools
import json
import os
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path

import platformdirs

from .building.machine_check import prove_machine
from .errors import JudgeError
from .files import write_whole
from .lms import downloads, gradescope
from .lms.downloads import Download
from .marking import decisions
from .marking.decisions import Decisions
from .marking.json_forms import results_json, to_data
from .marking.overrides import read_overrides
from .marking.results import Results
from .marking.session import Marking, read_results
from .options import Options
from .reports import gradescope as for_gradescope
from .reports import notices
from .reports.gradebook import Gradebook, read_gradebook
from .reports.gradebook_batches import write_batch
from .reports.out_folder import OutFolder
from .running.sandbox import Sandbox, sandbox_if_possible
from .running.scratch import scratch_folder
from .spec.catalogue import KIT_MARKER, WHOLE_MARK
from .words import plural

GRADESCOPE_SECONDS = 540  # of the 600 that it allows by default
RESULTS = "results.json"
LAST_RUN = "last-run.json"  # in the store: the options, and the results without their scenarios
_SAVING_SHARE = 0.02  # of the time, at most, goes on rewriting results.json during a run
_OUR_SHEETS = ("marks.csv", "review.csv")


class Listener:
    """Hears how a run is going. This one says nothing."""

    def tell(self, notice: str) -> None:
        pass

    @contextlib.contextmanager
    def progress(self, total: int, finished: int) -> Iterator[Callable[[], None]]:
        yield lambda: None


class MarkingRun:
    def __init__(self, options: Options, listener: Listener) -> None:
        limit = options.time_limit or (GRADESCOPE_SECONDS if options.gradescope else None)
        self._deadline = time.monotonic() + limit if limit else None
        self._options, self._listener, self._settings = options, listener, options.settings()
        self._out = OutFolder(options.out) if options.out else None
        self._earlier: Results | None = None
        self._next_save = 0.0
        named = [options.gradescope, options.overrides, options.gradebook, options.groups]
        named += [
            options.out,
            *(Path(name) for name in (options.assignment, options.edition) if name),
        ]
        # The teacher's files and ours, which may lie among the uploads and are none of them.
        assignment = self._settings.assignment
        built_in = (Path(name) for name in (assignment.name, *assignment.editions))
        built_in = (path for path in built_in if not (path / "assignment.toml").exists())
        self._foreign = tuple(path.resolve() for path in {*named} - {None, *built_in} if path)

    def run(self) -> Results:
        try:
            with scratch_folder() as scratch:
                book = self._gradebook()
                download = self._intake(scratch, book)
                with self._out or contextlib.nullcontext():
                    return self._report(self._mark(download, scratch), book)
        except (JudgeError, OSError) as error:
            if self._options.gradescope:  # or the student would be shown an earlier, false one
                with contextlib.suppress(OSError):
                    write_whole(self._options.gradescope, for_gradescope.error(str(error)))
            raise
        finally:
            self._tell(notices.of_kept_files(self._out.kept if self._out else {}))

    def _tell(self, said: Iterable[str]) -> None:
        for notice in said:
            self._listener.tell(notice)

    def _gradebook(self) -> Gradebook | None:
        options, path = self._options, self._options.gradebook
        if path and path.name in _OUR_SHEETS:
            raise JudgeError(f"--gradebook {path}: one of our reports has that name; rename it")
        if path and options.scenario:
            raise JudgeError(
                "--scenario gives only part of each mark, so it cannot fill a gradebook"
            )
        return read_gradebook(path, options.column, options.groups) if path else None

    def _intake(self, scratch: Path, book: Gradebook | None) -> Download:
        options = self._options
        marked = [path.resolve() for path in (*options.paths, options.folder) if path]
        if options.out and options.out.resolve() in marked:
            raise JudgeError(
                f"--out {options.out} is the folder being marked; give it one of its own"
            )
        if options.folder:
            download = downloads.from_class(options.folder, self._foreign, scratch)
        else:
            found = downloads.from_paths(list(options.paths), self._foreign, scratch)
            download = Download("", found, [])
        if options.gradescope and len(download.submissions) != 1:
            raise JudgeError(f"--gradescope takes one submission, not {len(download.submissions)}")
        if options.gradescope:
            download = replace(download, submissions=[gradescope.timed(download.submissions[0])])
        if download.system:
            count = plural(len(download.submissions), "submission")
            self._tell([f"this is a {download.system} download of {count}"])
        return book.with_times(download) if book else download

    def _mark(self, download: Download, scratch: Path) -> Marking:
        options, store = self._options, self._store(download, scratch)
        self._check_earlier_marks(download)
        in_force = self._decisions(download)
        sandbox = self._sandbox(download, store, scratch)
        settings = self._settings
        marking, count = Marking(download, settings, in_force, store), len(download.submissions)
        if finished := count - len(marking.waiting):
            self._tell([f"{finished} of {count} unchanged since last marked"])
        if self._deadline:
            marking.expect_interruption()
            self._save_gradescope(marking)
        prove = functools.partial(prove_machine, scratch, sandbox, settings.sanitize)
        with self._listener.progress(count, finished) as advance:
            for is_finished in marking.run(options.jobs, sandbox, scratch, self._deadline, prove):
                if is_finished:
                    advance()
                self._save_gradescope(marking)
                self._save_progress(marking)
        self._save_gradescope(marking)
        self._tell(notices.of_decisions(in_force, marking.uploads, settings.worth))
        self._tell(notices.of_lateness(download, settings.edition))
        if marking.by_silence:
            self._tell(["/proc says too little here, so a slower way of waiting was used"])
        return marking

    def _store(self, download: Download, scratch: Path) -> Path:
        """Where verdicts wait for the next run. One submission is quicker marked again."""
        if self._out:
            return self._out.store
        cache = platformdirs.user_cache_path("maze-judge")
        nearest = next(folder for folder in (cache, *cache.parents) if os.path.exists(folder))
        is_wanted = len(download.submissions) > 1 and os.access(nearest, os.W_OK)
        return cache if is_wanted else scratch / "verdicts"

    def _check_earlier_marks(self, download: Download) -> None:
        out, settings = self._options.out, self._settings
        earlier = self._earlier = read_results(out / RESULTS, scenarios=False) if out else None
        if earlier and earlier.assignment != settings.assignment.name:
            raise JudgeError(f"{out} holds the marks for {earlier.assignment}; use another --out")
        if earlier and not self._options.replace:
            for loss in notices.of_losses(earlier, download, settings):
                raise JudgeError(
                    f"{out} holds marks that this run would replace: {loss}. "
                    "Use another --out, or add --replace if you mean it."
                )

    def _decisions(self, download: Download) -> Decisions:
        """Those that are kept, as amended by --overrides. They are saved before any marking."""
        path, settings = self._options.overrides, self._settings
        worth = settings.worth | {WHOLE_MARK: settings.most_marks}
        overrides = read_overrides(path, download.submissions, worth) if path else {}
        out, none_kept = self._options.out, contextlib.nullcontext(Decisions())
        with decisions.changing(out, self._earlier) if out else none_kept as kept:
            self._tell(notices.of_replaced(kept.amend(overrides)))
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
            write_whole(path, for_gradescope.report(marking.results()))

    def _save_progress(self, marking: Marking) -> None:
        """But part of a class never takes the place of the whole."""
        began = time.monotonic()
        if (
            self._out
            and began >= self._next_save
            and not (self._earlier and self._earlier.complete)
        ):
            self._out.write(RESULTS, results_json(marking.results()))
            self._next_save = began + (time.monotonic() - began) / _SAVING_SHARE

    def _report(self, marking: Marking, book: Gradebook | None) -> Results:
        options, out, earlier = self._options, self._out, self._earlier
        is_published = options.publish or bool(earlier and earlier.published)
        results = replace(marking.results(), published=is_published)
        if options.gradescope and not options.gradescope.is_file():
            write_whole(options.gradescope, for_gradescope.report(results))
        if out and earlier and earlier.complete and not results.complete:
            self._tell([f"time ran out, so {out.path} keeps its earlier marks; run again to go on"])
            return results
        filled = book.filled(results, options.include_unreviewed) if book else None
        if filled:
            known = {key for one in results.absent for key in (*one.student_ids, one.name)}
            missing = [a for a in filled.absent if known.isdisjoint(a.student_ids or [a.name])]
            results = replace(results, absent=results.absent + missing)
        if out:
            from .reports.all_files import write_all  # a student's check need not load the pages

            write_all(out, results, self._settings.assignment, marking.sources_of)
            if book and filled:
                self._tell(write_batch(out, book, filled, options.after_review))
            self._tell(notices.of_hidden(results))
            self._remember(out, results)
        return results

    def _remember(self, out: OutFolder, results: Results) -> None:
        """For --review, which marks the class again after each decision."""
        again = replace(self._options, overrides=None, time_limit=None, after_review=True)
        brief = [replace(one, scenarios=[], tables=[], details={}) for one in results.submissions]
        record = {"format": 1, "folder": os.getcwd(), "options": to_data(again)}
        record["results"] = to_data(replace(results, submissions=brief))
        write_whole(out.store / LAST_RUN, json.dumps(record))
