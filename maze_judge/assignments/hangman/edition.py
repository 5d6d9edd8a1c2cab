"""Hangman's own settings in an edition."""

from dataclasses import dataclass
from typing import Any

from maze_judge.spec.edition import Edition
from maze_judge.spec.toml_files import Table, words


@dataclass(frozen=True)
class HangmanEdition(Edition):
    OWN_KEYS = ("opening", "lives")

    opening: tuple[str, ...] | None = None  # found out for each program, unless it is given
    lives: int | None = None

    def read_own_keys(self, table: Table) -> dict[str, Any]:
        lives = table.get("lives", self.lives)
        if lives is not None and (type(lives) is not int or not 3 <= lives <= 15):
            raise ValueError("lives must be a whole number from 3 to 15")
        opening = tuple(words(table, "opening")) if "opening" in table else self.opening
        return {"opening": opening, "lives": lives}
