"""Mutates all of maze/ with cosmic-ray's operators, and lists what features/maze does not notice.

It changes files on disk, so run it in a copy: python -m benchmarks.mutation

The game is a process of its own, so one session of pytest serves every mutant. The scenario that
killed a mutant is tried first on the next, which is usually its neighbour.
"""

import difflib
import resource
import shutil
import sys
from pathlib import Path

import pytest
from _pytest.runner import runtestprotocol
from cosmic_ray.ast import ast_nodes, get_ast_from_path
from cosmic_ray.mutating import mutate_code
from cosmic_ray.plugins import get_operator, operator_names

from step_defs.maze import driver, pipes

GAME = Path(__file__).parents[1] / "maze"


def mutants(path):
    code, nodes = path.read_text(), list(ast_nodes(get_ast_from_path(path)))
    found = []
    for kind in map(get_operator, operator_names()):
        if not kind.arguments():
            places = [place for node in nodes for place in kind().mutation_positions(node)]
            found += [(place, mutate_code(code, kind(), n)) for n, place in enumerate(places)]
    return [mutant for _, mutant in sorted(found) if mutant != code]


class Mutating:
    def pytest_runtestloop(self, session):
        self.items, tried, survived = list(session.items), 0, 0
        assert self.survives(), "the features fail with no mutant"
        for path in map(Path, sys.argv[1:]) if sys.argv[1:] else sorted(GAME.glob("*.py")):
            original = path.read_text()
            for mutant in mutants(path):
                tried += 1
                path.write_text(mutant)
                if self.survives():
                    survived += 1
                    change = difflib.unified_diff(original.split("\n"), mutant.split("\n"), n=0)
                    print(path.name, *[line.strip() for line in change][2:], sep="\n  ", flush=True)
            path.write_text(original)
        print(f"{tried - survived} of {tried} mutants were killed")
        return True

    def survives(self):
        # Stale bytecode could hide a mutant of the same size, written within the same second.
        shutil.rmtree(GAME / "__pycache__", ignore_errors=True)
        for item in self.items:
            item._initrequest()
            if not all(report.passed for report in runtestprotocol(item, log=False)):
                self.items.insert(0, self.items.pop(self.items.index(item)))
                return False
        return True


if __name__ == "__main__":
    driver.TIMEOUT_SECONDS = pipes.TIMEOUT_SECONDS = 5
    resource.setrlimit(resource.RLIMIT_DATA, (2**31, 2**31))  # for a mutant that reads for ever
    options = ["-n0", "-q", "-s", "--tb=no", "-o", "tmp_path_retention_policy=none"]
    pytest.main([*options, "features/maze"], [Mutating()])
