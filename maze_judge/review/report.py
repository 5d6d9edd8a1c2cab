"""A report that is being reviewed, and the marking run that keeps it up to date."""

import json
import subprocess
import sys
import threading
from dataclasses import dataclass
from pathlib import Path

from maze_judge.errors import JudgeError
from maze_judge.marking.json_forms import from_data
from maze_judge.marking.results import Result, Results
from maze_judge.marking_run import LAST_RUN
from maze_judge.paths import PACKAGE

_RERUN = (
    f"import sys; sys.path.insert(0, {str(PACKAGE.parent)!r})\n"
    f"from {__package__}.rerun import *; main(Path(sys.argv[1]))"
)


@dataclass(frozen=True)
class Item:
    """One decision: a rule's marks, the whole mark, or the answer to a question."""

    student: int  # its place among the submissions
    rule: str
    question: str = ""


class Report:
    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        self._record = self.folder / ".verdicts" / LAST_RUN
        if not self._record.is_file():
            raise JudgeError(
                f"{folder} holds no report to review; first mark the class with --out {folder}"
            )
        self._load()
        self.trouble = ""  # why the last run failed, if it did
        self.notices = ""
        self._changed = threading.Condition()
        self._wanted, self._done, self._is_closing = 1, 0, False  # a kill may have cut a run short
        self._thread = threading.Thread(target=self._keep_up)
        self._thread.start()

    @property
    def is_behind(self) -> bool:
        return self._done < self._wanted

    def student(self, item: Item) -> Result:
        return self.results.submissions[item.student]

    def mark_again(self) -> None:
        with self._changed:
            self._wanted += 1
            self._changed.notify_all()

    def close(self) -> None:
        """Returns once the reports hold every decision."""
        with self._changed:
            self._is_closing = True
            self._changed.notify_all()
        self._thread.join()

    def _load(self) -> None:
        record = json.loads(self._record.read_bytes())
        if record["format"] != 1:
            raise JudgeError(f"{self.folder} is from a later release")
        self.gradebook = Path(record["options"]["gradebook"] or "").name
        self.results = from_data(record["results"], Results)

    def _keep_up(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self.is_behind or self._is_closing)
                if not self.is_behind:
                    return
                wanted = self._wanted
            # In a process of its own, because marking forks, and must outlast a Ctrl-C.
            done = subprocess.run(
                [sys.executable, "-P", "-c", _RERUN, str(self._record)],
                capture_output=True, text=True, start_new_session=True, check=False,
            )  # fmt: skip
            self.trouble, self.notices = done.stderr.strip() if done.returncode else "", done.stdout
            self._load()
            self._done = wanted
