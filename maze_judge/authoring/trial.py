"""Runs the scenarios that --prove might offer, so that each one offered is known to work."""

import shutil
from dataclasses import dataclass, replace
from pathlib import Path

from maze_judge import api
from maze_judge.files import write_whole
from maze_judge.marking_run import Listener
from maze_judge.options import Options
from maze_judge.spec.teacher_folder import MANIFEST

_RULE = "offered-by-prove"


@dataclass(frozen=True)
class Trial:
    options: Options
    listener: Listener
    scratch: Path

    def first_failures(
        self, scenarios: list[str], model: Path, programs: list[Path]
    ) -> dict[Path, int]:
        """For each program, the place of the first scenario that it fails and the model passes."""
        options = replace(self.options, assignment=str(self._copy_with(scenarios)))
        [own] = api.run(replace(options, paths=(model,), scenario=(_RULE,))).submissions
        places = {one.id: n for n, one in enumerate(own.scenarios) if one.outcome == "passed"}
        if not places:
            return {}
        options = replace(
            options, paths=tuple(programs), scenario=tuple(places), out=self.scratch / "trial",
            stop_at_a_failure=True,
        )  # fmt: skip
        found = {}
        for result in api.run(options, self.listener).submissions:
            if failed := [one.id for one in result.scenarios if one.outcome != "passed"]:
                found[Path(result.path)] = places[failed[0]]
        return found

    def _copy_with(self, scenarios: list[str]) -> Path:
        theirs, copy = Path(self.options.assignment), self.scratch / "assignment"
        for name in ("features", "data", "editions"):
            if (theirs / name).is_dir():
                shutil.copytree(theirs / name, copy / name)
        for name in (MANIFEST, "steps.py"):
            if (theirs / name).is_file():
                shutil.copy(theirs / name, copy)
        heading = f"Feature: Offered\n  @rule:{_RULE}\n  Rule: Offered"
        write_whole(copy / "features" / f"{_RULE}.feature", "\n".join([heading, *scenarios, ""]))
        return copy
