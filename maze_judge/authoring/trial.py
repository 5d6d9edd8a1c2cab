"""Runs the scenarios that --prove might offer, so that each one offered is known to work."""

from dataclasses import dataclass, replace
from pathlib import Path

from maze_judge import api
from maze_judge.marking_run import Listener
from maze_judge.options import Options
from maze_judge.packaging.portable import assignment_copy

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
        options = self._copy_with(scenarios)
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

    def _copy_with(self, scenarios: list[str]) -> Options:
        files, moved = assignment_copy(self.options.settings())
        heading = f"Feature: Offered\n  @rule:{_RULE}\n  Rule: Offered"
        offered = "\n".join([heading, *scenarios, ""])
        files[f"{moved.assignment_option}/features/{_RULE}.feature"] = offered.encode()
        for name, content in files.items():
            (self.scratch / name).parent.mkdir(parents=True, exist_ok=True)
            (self.scratch / name).write_bytes(content)
        edition = moved.edition_option
        if edition in files:
            edition = str(self.scratch / edition)
        assignment = str(self.scratch / moved.assignment_option)
        return replace(self.options, assignment=assignment, edition=edition)
