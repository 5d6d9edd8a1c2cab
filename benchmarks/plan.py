"""What assessing a plan costs, in plain runs of its script against a compiled, correct maze.

python -m benchmarks.plan
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from maze_judge.assignments.maze_plan.assessment import assess
from tests.maze_judge.assignments.maze_plan.plans import write_plan
from tests.tools import c_source

from .measure import side_by_side, status, target


def ratio(folder: Path, style: str, command: list[str]) -> float:
    plan = write_plan(folder / style, style, sized=True)
    plain = write_plan(folder / f"{style}-plain", style, sized=True)
    os.link(folder / "maze", plain / "plain")
    (plain / "maze").symlink_to("plain")

    def run_plainly() -> None:
        subprocess.run(command, cwd=plain, stdin=subprocess.DEVNULL, capture_output=True)

    assessing, running = side_by_side(5, lambda: assess(plan, None), run_plainly)
    print(f"{style}: {assessing:.2f} s to assess, {running * 1000:.0f} ms a plain run")
    return assessing / running


def main() -> int:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "maze.c").write_text(c_source())
        subprocess.run(["cc", "-O1", "-w", "-o", "maze", "maze.c"], cwd=folder, check=True)
        commands = {
            "grep": ["bash", "test.sh"],
            "table": ["bash", "test.sh"],
            "unittest": [sys.executable, "test_maze.py"],
        }
        for style, command in commands.items():
            target(
                f"plain runs to assess a plan ({style})",
                ratio(folder, style, command),
                most=20 if style == "grep" else 60,
            )
    return status()


if __name__ == "__main__":
    sys.exit(main())
