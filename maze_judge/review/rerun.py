"""Marks a class again with the options of its last run, whose record is the one argument."""

import json
import os
import sys
from dataclasses import replace
from pathlib import Path

from maze_judge import api
from maze_judge.marking.json_forms import from_data
from maze_judge.marking_run import Listener


class _AboutTheGradebook(Listener):
    def tell(self, notice: str) -> None:
        if "gradebook" in notice or "import" in notice:
            print(notice)


def main(path: Path) -> None:
    record = json.loads(path.read_bytes())
    options = replace(from_data(record["options"], api.Options), out=path.parents[1])
    try:
        os.chdir(record["folder"])
        api.run(options, _AboutTheGradebook())
    except (api.JudgeError, OSError) as error:
        sys.exit(str(error))
