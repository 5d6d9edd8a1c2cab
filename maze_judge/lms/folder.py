"""A download once it is on disk, whichever system it came from."""

import os
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from maze_judge.building.submission import Submission, is_clutter


@dataclass(frozen=True)
class ClassFolder:
    root: Path  # absolute
    typed: Path  # what the teacher calls it, which may be a zip
    foreign: tuple[Path, ...]

    @cached_property
    def entries(self) -> list[Path]:
        return [
            path
            for path in sorted(self.root.iterdir())
            if not is_clutter(path.name)
            and Path(os.path.realpath(path)) not in self.foreign
            and (path.is_file() or path.is_dir() or path.is_symlink())
        ]

    def is_mostly(self, recognised: Collection[Path]) -> bool:
        """The teacher may have added a few, such as work that came by email."""
        return bool(recognised) and 2 * len(recognised) >= len(self.entries)

    def submission(self, name: str) -> Submission:
        return Submission(name, self.typed / name, self.root / name, (), True, self.foreign)

    def gathered(self, name: str, files: dict[str, Path]) -> Submission:
        """A submission of files that lie among other people's."""
        parts = tuple(sorted(files.items()))
        return Submission(name, self.typed / name, self.root, in_class=True, parts=parts)

    def others(self, recognised: Collection[Path]) -> list[Submission]:
        return [self.submission(path.name) for path in self.entries if path not in recognised]
