"""Proves the machine on programs known to be correct, so that its faults cost nobody marks."""

import os
import tempfile
import warnings
from collections.abc import Iterator
from pathlib import Path

from maze_judge.errors import JudgeError, UnusableError
from maze_judge.running.folders import remove
from maze_judge.running.program import Program
from maze_judge.running.run import Run
from maze_judge.running.sandbox import REMEDY, Sandbox
from termdriver import Limits

from .build_area import BuildArea
from .compilers import compile_sources

# Each asks for a line, repeats it with the file that it was given, and ends with status 7.
_SCRIPT = """\
#!/bin/sh
read -r given < given && echo ready && read -r typed && echo "$typed $given" && : > made && exit 7
"""
_SOURCE = r"""
#include <stdio.h>
int main(void) {
    char given[9], typed[9];
    FILE *file = fopen("given", "r");
    if (!file || fscanf(file, "%8s", given) != 1) return 1;
    if (puts("ready") < 0 || scanf("%8s", typed) != 1) return 2;
    printf("%s %s\n", typed, given);
    return fopen("made", "w") ? 7 : 3;
}
"""
_RIGHT = ([["ready", ""], ["hello there", ""]], "ended with status 7")
_LIMITS = Limits(cpu_seconds=10, asleep_seconds=5)
_ELSEWHERE = "Set TMPDIR to a folder {}, as in: mkdir -p ~/tmp && export TMPDIR=~/tmp"


def prove_machine(scratch: Path, sandbox: Sandbox | None, sanitize: bool = False) -> None:
    """JudgeError, with the cause and the remedy, unless a program can be run in a build area."""
    area = BuildArea(Path(tempfile.mkdtemp(dir=scratch)).resolve(), sanitize, sandbox)
    try:
        with warnings.catch_warnings(action="ignore"):  # the report tells of any fallback
            trouble = next(filter(None, map(_trouble_with, _known_programs(area))), None)
    except OSError as error:
        trouble = f"could not start: {error.strerror or error}"
    except JudgeError as error:
        trouble = f"could not start, because {error}"
    finally:
        area.close()
        remove(area.root)
        if sandbox:
            sandbox.close()  # each worker has a fork server of its own
    if trouble:
        raise JudgeError(
            f"nothing was marked, because on this machine a correct program {trouble}\n"
            + _remedy(scratch, sandbox, sanitize)
        )


def _known_programs(area: BuildArea) -> Iterator[Program]:
    area.sources.mkdir()
    script, source, built = area.sources / "known", area.sources / "known.c", area.new_output()
    script.write_text(_SCRIPT)
    script.chmod(0o755)
    yield area.program([str(script)], script.name)
    source.write_text(_SOURCE)
    try:
        compile_sources(area, [source], built)
    except (JudgeError, UnusableError):
        return  # an upload that needs the compiler gets that error, and the others are marked
    yield area.program([str(built)], source.name)


def _trouble_with(program: Program) -> str | None:
    with Run(program, [], {"given": b"there\n"}, _LIMITS) as run:
        run.type("hello")
    if ([reply.lines for reply in run.replies], run.fate) == _RIGHT:
        return None
    return "\n".join(["went wrong:", *run.evidence().dialogue])


def _remedy(scratch: Path, sandbox: Sandbox | None, sanitize: bool) -> str:
    disk = os.statvfs(scratch)
    if disk.f_flag & os.ST_NOEXEC:
        cause = f"The temporary folder, {scratch.parent}, is mounted noexec. "
        return cause + _ELSEWHERE.format("in which programs may run")
    if disk.f_blocks and not disk.f_bavail:
        cause = f"The disk that holds {scratch.parent} is full. "
        return cause + _ELSEWHERE.format("with room")
    if sanitize:
        return "See whether it works without --sanitize, or use another machine."
    if sandbox:
        return REMEDY
    return "The judge needs Linux with /proc, /dev/pts and /bin/sh. Ask for those, or use another."
