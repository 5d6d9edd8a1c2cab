"""Writes each mark for import once, so that a later import cannot undo what was changed since.

A run that changes some marks begins a new batch, which holds only those. The batch before it is
kept under another name, in case it has not been imported yet.
"""

import hashlib
import json
from collections.abc import Iterator

from maze_judge.files import write_whole
from maze_judge.words import plural

from .gradebook import Filled, Gradebook
from .notices import listed
from .out_folder import OutFolder

_RECORD, _FORMAT = "gradebook.json", 1


def write_batch(out: OutFolder, book: Gradebook, filled: Filled, is_review: bool) -> Iterator[str]:
    """Yields what the teacher must be told. Marks that a review completes join the open batch."""
    sheet = hashlib.sha256(f"{book.column.index} {book.sheet.text}".encode()).hexdigest()
    path, record = out.path / book.name, out.store / _RECORD
    kept = json.loads(record.read_bytes()) if record.exists() else {}
    if (kept.get("format"), kept.get("sheet")) != (_FORMAT, sheet):
        kept = {"closed": {}, "open": {}}
    closed, batch = kept["closed"], kept["open"]
    marks = {str(line): next(iter(cells.values())) for line, cells in filled.values.items()}
    known = {str(line): marks[str(line)] for line in filled.same} | closed | batch
    changed = {line: mark for line, mark in marks.items() if known.get(line) != mark}
    if changed and batch and not (is_review and batch.keys().isdisjoint(changed)):
        closed, batch = closed | batch, {}
        if path.exists():
            earlier = out.move_aside(book.name, "earlier")
            yield f"the earlier marks are now in {earlier}; import that first, if you have not"
    batch = {line: mark for line, mark in (batch | changed).items() if line in marks}
    out.write(book.name, book.to_import({int(line): filled.values[int(line)] for line in batch}))
    write_whole(
        record, json.dumps({"format": _FORMAT, "sheet": sheet, "closed": closed, "open": batch})
    )
    yield f'filled in {plural(len(batch), "mark")} under "{book.column.title}" in {path}'
    if scale := book.column.scale:
        yield f"its scale is spread evenly, from {scale[0]} at 0% to {scale[-1]} at 100%"
    yield from listed("left as they were in the gradebook", filled.left)
    yield from listed("these had another mark in the gradebook", filled.replaced)
