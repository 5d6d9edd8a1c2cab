"""The word lists, and dealing from one without repeats."""

import functools
import random
import tomllib
import unicodedata
from collections.abc import Callable
from pathlib import Path

from rich.cells import cell_len

from .. import InvalidFileError
from ..console import plain
from ..files import read_small
from ..store import Store
from .encodings import decode_list
from .rules import fold, is_word

Words = dict[str, str]  # each word, and its category
_LONGEST = 30  # spaced out, it still fits beside the gallows


@functools.cache
def built_in() -> Words:
    lists = tomllib.loads(Path(__file__).with_name("words.toml").read_text(encoding="utf-8"))
    return {word.strip(): name for name, text in lists.items() for word in text.split(",")}


def read_words(
    path: Path, encoding: str | None = None, on_guess: Callable[[str], None] | None = None
) -> tuple[Words, str]:
    """The file's words, with its name as their category, and a note on any lines left out."""
    try:
        text, guess = decode_list(read_small(path), encoding)
    except ValueError as error:
        raise InvalidFileError(f"{path}: {error}") from None
    if guess and on_guess:
        on_guess(f"The list was read as {guess}. If its letters look wrong, give --encoding.")
    words: dict[str, str] = {}
    left_out = []
    for number, line in enumerate(text.split("\n"), 1):
        word = unicodedata.normalize("NFC", " ".join(line.split()).strip('",;'))
        if is_word(word) and cell_len(word) <= _LONGEST:
            words.setdefault(fold(word), word)
        elif word and not word.startswith("#"):
            left_out.append(str(number))
    where = "line" + ("s" if len(left_out) > 1 else "") + " " + ", ".join(left_out[:10])
    where += f" and {len(left_out) - 10} more" if len(left_out) > 10 else ""
    note = f"Left out {where}: not letters, or over {_LONGEST} characters." if left_out else ""
    if not words:
        raise InvalidFileError(f"{path} has no words. {note}".strip())
    return dict.fromkeys(words.values(), plain(path.stem)[:20]), note


def deal(words: Words, name: str, store: Store, dice: random.Random) -> str:
    """A word that this player has not had since they last used up this list."""
    player, by_key = name.casefold(), {fold(word): word for word in words}
    with store.changing() as db:
        rows = db.execute("SELECT word FROM seen_words WHERE name = ? ORDER BY rowid", (player,))
        seen = [key for (key,) in rows if key in by_key]
        fresh = sorted(by_key.keys() - seen)
        if not fresh:
            forgotten = [(player, key) for key in seen]
            db.executemany("DELETE FROM seen_words WHERE name = ? AND word = ?", forgotten)
            fresh = sorted(seen[:-1] or seen)  # the new round does not begin as the last ended
        key = dice.choice(fresh)
        db.execute("INSERT INTO seen_words VALUES (?, ?)", (player, key))
    return by_key[key]
