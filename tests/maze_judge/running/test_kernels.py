"""Programs get their verdicts on kernels that hide what a process is doing."""

import os
import platform
import subprocess
import sys

import pytest

from step_defs import BIN
from tests.impostors import FAULTS
from tests.tools import c_source, needs, results, run, write_files
from tests.verdicts import mistake

pytestmark = [pytest.mark.slow, needs("cc")]
CLASS = {"slow-start,prompt": [], "keypress,silent-wall": FAULTS["silent-wall"]}
# As Yama does, this has the kernel refuse both /proc/PID/syscall and ptrace.
UNDUMPABLE = """
#include <sys/prctl.h>
__attribute__((constructor)) static void hide(void) { prctl(PR_SET_DUMPABLE, 0); }
"""


def mistakes_under(machine, folder, extra="", *more):
    write_files(folder, {f"class/{name}/maze.c": c_source(name) + extra for name in CLASS})
    options = [f"--class={folder}/class", f"--out={folder}/out", "--jobs=1", *more]
    # gVisor keeps what is written to itself, so the results come out through a pipe.
    script = f'"$@" >&2; cat {folder}/out/results.json'
    done = run(*machine, "sh", "-c", script, "sh", sys.executable, BIN / "maze-judge", *options)
    assert "silence" not in done.stderr
    entries = results(write_files(folder / "copy", {"results.json": done.stdout}))
    return [what for name in CLASS if (what := mistake(entries[name]["scenarios"], CLASS[name]))]


@needs("setpriv")
def test_verdicts_where_the_system_call_is_refused(tmp_path):
    powerless = ["setpriv", "--bounding-set=-sys_ptrace", "--inh-caps=-sys_ptrace"]
    assert mistakes_under(powerless if os.geteuid() == 0 else [], tmp_path, UNDUMPABLE) == []


@needs("runsc")
def test_verdicts_under_gvisor(tmp_path):
    gvisor = ["runsc", f"--root={tmp_path}/state", "--network=none", "do"]
    trial = subprocess.run([*gvisor, "true"], capture_output=True, check=False)
    if trial.returncode or platform.machine() != "x86_64":
        pytest.skip("needs root, and an x86-64 machine on which gVisor runs")
    assert mistakes_under(gvisor, tmp_path, "", "--no-sandbox") == []
    refused = run(*gvisor, sys.executable, BIN / "maze-judge", tmp_path / "class/slow-start,prompt")
    assert (refused.returncode, "--no-sandbox" in refused.stderr) == (2, True)  # it has no Landlock
