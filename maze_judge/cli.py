"""The command line: arguments in, exit status out."""

import argparse
import os
import signal
import tempfile
from pathlib import Path

import platformdirs

from . import JudgeError
from .assignments.edition import EditionError, load_edition
from .autograder import make_autograder
from .intake import submissions
from .intake.sandbox import Sandbox
from .marking.overrides import read_overrides
from .marking.scoring import worth_of_rules
from .marking.session import Marking
from .marking.verdicts import Json
from .reports import gradescope, html, tables, terminal
from .settings import Settings

ALL_PASSED, SOME_FAILED, CANNOT_JUDGE, INTERRUPTED = 0, 1, 2, 130


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "maze-judge",
        description="Check one maze program, or mark a whole class.",
        epilog="Exit status: 0 all passed, 1 some failed, 2 the judge could not do its job.",
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("paths", nargs="*", type=Path, metavar="PATH", help="a program, source file, folder or zip")
    add(
        "--class", dest="folder", type=Path, metavar="DIR", help="each child of DIR is a submission"
    )
    add("--edition", default="sized", help="sized (the default), file-only, or a TOML file")
    add("--seed", type=int, default=0, metavar="N", help="pick another set of generated games")
    add("--scenario", action="append", default=[], metavar="ID", help="only this scenario or rule")
    add(
        "--jobs", type=int, default=len(os.sched_getaffinity(0)), metavar="N", help="default: cores"
    )
    add("--sanitize", action="store_true", help="build C and C++ with sanitizers; report findings")
    add("--sandbox", action="store_true", help="build and run under bubblewrap")
    add("--overrides", type=Path, metavar="FILE.csv", help="your own name, rule, marks, reason")
    add("--out", type=Path, metavar="DIR", help="write results.json, marks.csv, junit.xml and HTML")
    add("--gradescope", type=Path, metavar="FILE", help="write one result in Gradescope's format")
    add("--make-autograder", type=Path, metavar="FILE.zip", help="write a Gradescope bundle")
    return parser


def main() -> int:
    parser = _parser()
    options = parser.parse_intermixed_args()
    if [bool(options.paths), bool(options.folder), bool(options.make_autograder)].count(True) != 1:
        parser.error("give one of PATH, --class DIR and --make-autograder FILE.zip")
    if options.jobs < 1:
        parser.error("--jobs must be 1 or more")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        return _run(options)
    except (JudgeError, EditionError) as error:
        terminal.complain(str(error))
    except OSError as error:
        terminal.complain(f"{error.filename or 'cannot write'}: {error.strerror}")
    except KeyboardInterrupt:
        terminal.complain("stopped; the same command goes on from here")
        return INTERRUPTED
    except Exception as error:  # Python's own status, 1, would read as a student's failure
        terminal.complain(f"a fault in the judge itself: {error!r}")
    return CANNOT_JUDGE


def _run(options: argparse.Namespace) -> int:
    settings = Settings(
        load_edition(options.edition, Path()), options.edition, options.seed,
        tuple(options.scenario), options.sanitize, options.sandbox,
    )  # fmt: skip
    worth_of_rules(settings)  # an unknown --scenario is refused here, before any work
    if options.make_autograder:
        make_autograder(options.make_autograder, settings)
        terminal.say(f"Wrote {options.make_autograder}. Upload it as the autograder.")
        return ALL_PASSED
    results = _mark(options, settings)
    entries = results["submissions"]
    if options.out:
        tables.write_csv(options.out / "marks.csv", results)
        tables.write_junit(options.out / "junit.xml", results)
        html.write_pages(options.out, results)
    if options.gradescope:
        gradescope.write_results(options.gradescope, results)
    terminal.show(results, as_table=bool(options.folder) or len(entries) > 1)
    if options.out:
        terminal.say(f"Report: {options.out / 'index.html'}")
    if any(entry["error"] for entry in entries):
        return CANNOT_JUDGE
    return ALL_PASSED if all(entry["passed"] for entry in entries) else SOME_FAILED


def _mark(options: argparse.Namespace, settings: Settings) -> Json:
    ours = (options.out, options.gradescope, options.overrides, Path(options.edition))
    foreign = tuple(
        path.resolve() for path in ours if path and (path.suffix or path is options.out)
    )
    if options.folder:
        found = submissions.from_class(options.folder, foreign, Path()).submissions
    else:
        found = submissions.from_paths(options.paths, foreign)
    if options.out and options.out.resolve() in [
        p.resolve() for p in options.paths or [options.folder]
    ]:
        raise JudgeError(f"--out {options.out} is the folder being marked; give it one of its own")
    if options.gradescope and len(found) != 1:
        raise JudgeError(f"--gradescope takes one submission, not {len(found)}")
    worth = worth_of_rules(settings)
    overrides = read_overrides(options.overrides, found, worth) if options.overrides else {}
    with tempfile.TemporaryDirectory(prefix="maze-judge-", ignore_cleanup_errors=True) as name:
        scratch = Path(name).resolve()
        store = _store(options.out, len(found), scratch)
        marking = Marking(
            found, settings, overrides, store, options.out and options.out / "results.json"
        )
        sandbox = None
        if settings.sandbox:
            sources = [options.folder] if options.folder else []
            sandbox = Sandbox([*sources, *(one.source for one in found), *foreign, store, scratch])
            sandbox.check(scratch)
        if marking.dropped:
            advice = "their verdicts are kept, so the earlier command brings them straight back"
            terminal.complain(f"{marking.dropped} submissions leave the report; {advice}")
        if marking.finished:
            terminal.complain(f"{marking.finished} of {len(found)} unchanged since last marked")
        with terminal.progress(len(found), marking.finished) as advance:
            results = marking.run(options.jobs, sandbox, scratch, advance)
    if marking.by_silence:
        terminal.complain(
            "/proc is not readable, so replies were awaited by silence, which is slower"
        )
    return results


def _store(out: Path | None, submissions: int, scratch: Path) -> Path:
    """Where verdicts wait for the next run. One submission is quicker marked again."""
    if out:
        return out.absolute() / ".verdicts"
    cache = platformdirs.user_cache_path("maze-judge")
    nearest = next(folder for folder in (cache, *cache.parents) if os.path.exists(folder))
    return cache if submissions > 1 and os.access(nearest, os.W_OK) else scratch / "verdicts"
