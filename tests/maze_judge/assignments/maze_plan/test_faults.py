"""Each seeded fault is a real one: features/maze fails it, under the rule that it is tied to."""

import shlex
import sys
from pathlib import Path

import pytest

from maze_judge.assignments.maze_plan.faults import FAULTS
from step_defs import ROOT
from tests.tools import maze_judge, results

PROGRAM = Path(__file__).with_name("faulty_game.py")


def failed_rules(folder, faults, *options):
    for fault in faults:
        python = [sys.executable, "-SE", "-X", f"pycache_prefix={folder.parent / 'compiled'}"]
        command = shlex.join([*python, str(PROGRAM), str(ROOT), fault])
        (folder / "class").mkdir(exist_ok=True)
        (folder / "class" / fault).write_text(f'#!/bin/sh\nexec {command} "$@"\n')
        (folder / "class" / fault).chmod(0o755)
    maze_judge("--class", folder / "class", "--out", folder / "out", "--no-sandbox", *options)
    return {
        name: {one["rule"] for one in entry["scenarios"] if one["outcome"] in ("failed", "error")}
        for name, entry in results(folder / "out").items()
    }


def test_there_are_enough_and_each_differs():
    assert len({fault.id for fault in FAULTS}) == len({fault.bugs for fault in FAULTS}) >= 30


@pytest.mark.slow
def test_the_features_pass_the_game_with_no_fault(tmp_path):
    rules = [word for rule in {fault.rule for fault in FAULTS} for word in ("--scenario", rule)]
    assert failed_rules(tmp_path, ["correct"], *rules) == {"correct": set()}


@pytest.mark.slow
@pytest.mark.parametrize("rule", sorted({fault.rule for fault in FAULTS}))
def test_the_features_fail_each_fault(rule, tmp_path):
    faults = [fault.id for fault in FAULTS if fault.rule == rule]
    failed = failed_rules(tmp_path, faults, "--scenario", rule, "--jobs", "1")
    assert failed == {fault: {rule} for fault in faults}
