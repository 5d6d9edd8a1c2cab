"""The folder under --out. Only a file that we wrote, and that is unchanged, is ever replaced."""

import fcntl
import hashlib
import itertools
import json
import os
from collections.abc import Iterable
from pathlib import Path
from typing import Self

from maze_judge.errors import JudgeError
from maze_judge.files import digest_of, write_whole, writing_whole

_FORMAT = 1
_NO_DIGEST = ""


class OutFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.store = path.absolute() / ".verdicts"
        self.kept: dict[str, str] = {}  # each file that was in the way, and its new name
        self._ledger = self.store / "written.jsonl"
        self._digests: dict[str, set[str]] = {}  # of all that we have written under each name
        self._current: dict[str, str] = {}

    def __enter__(self) -> Self:
        self.store.mkdir(parents=True, exist_ok=True)
        self._lock = (self.store / "lock").open("a")
        try:
            fcntl.lockf(self._lock, fcntl.LOCK_EX | fcntl.LOCK_NB)  # workers do not inherit it
        except (BlockingIOError, PermissionError):
            raise JudgeError(f"another run is writing to {self.path}; wait for it") from None
        except OSError:
            pass  # some network drives have no locks
        lines = self._ledger.read_text().splitlines() if self._ledger.exists() else []
        for line in (line for line in lines if line.endswith("}")):  # a kill may cut the last
            entry = json.loads(line)
            self._digests.setdefault(entry["name"], set()).add(entry["sha256"])
        for name in self._digests:
            for draft in (self.path / name).parent.glob(f".{Path(name).name}.[0-9]*.part"):
                draft.unlink()
        for draft in self.store.glob(".*.part"):
            draft.unlink(missing_ok=True)
        return self

    def __exit__(self, *exception: object) -> None:
        self._lock.close()

    def write(self, name: str, content: bytes | Iterable[bytes]) -> None:
        path = self.path / name
        if isinstance(content, bytes) and self._holds(name, content):
            return
        if os.path.lexists(path) and not self._is_ours(name):
            self.kept[name] = self.move_aside(name, "kept")
        if name not in self._digests:  # so that a draft left by a kill is found and swept up
            self._record(name, _NO_DIGEST)
        whole = hashlib.sha256()
        with writing_whole(path) as file:
            for piece in [content] if isinstance(content, bytes) else content:
                whole.update(piece)
                file.write(piece)
            self._current[name] = whole.hexdigest()
            self._record(name, whole.hexdigest())  # first, so that a kill leaves no stranger

    def move_aside(self, name: str, word: str) -> str:
        """Returns the file's new name."""
        path = self.path / name
        spares = (path.with_stem(f"{path.stem}.{word}-{number}") for number in itertools.count(1))
        spare = path.rename(next(spare for spare in spares if not os.path.lexists(spare)))
        return str(spare.relative_to(self.path))

    def drop_stale(self, *folders: str) -> None:
        """Remove what an earlier run wrote in those folders, and this one has not."""
        for name in self._digests.keys() - self._current.keys():
            if name.partition("/")[0] in folders:
                if self._is_ours(name):
                    (self.path / name).unlink()
                del self._digests[name]
        known = self._digests | {name: {digest} for name, digest in self._current.items()}
        entries = [_entry(name, digest) for name in known for digest in known[name]]
        write_whole(self._ledger, "\n".join(entries))

    def _holds(self, name: str, content: bytes) -> bool:
        digest, path = hashlib.sha256(content).hexdigest(), self.path / name
        if (
            digest in self._digests.get(name, ())
            and path.is_file()
            and path.read_bytes() == content
        ):
            self._current[name] = digest
            return True
        return False

    def _record(self, name: str, digest: str) -> None:
        if digest not in self._digests.setdefault(name, set()):
            self._digests[name].add(digest)
            with self._ledger.open("a") as ledger:
                ledger.write("\n" + _entry(name, digest))

    def _is_ours(self, name: str) -> bool:
        path = self.path / name
        if path.is_symlink() or not path.is_file():
            return False
        return digest_of(path).hex() in self._digests.get(name, ())


def _entry(name: str, digest: str) -> str:
    return json.dumps({"format": _FORMAT, "name": name, "sha256": digest})
