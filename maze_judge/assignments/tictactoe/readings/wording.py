"""The toolkit's wording, told what the players are called."""

from functools import partial

from maze_judge.blackbox import wording
from maze_judge.blackbox.openings import NAMES

_PLAYERS = frozenset(name.lower() for name in (*NAMES, "x", "o"))
words = partial(wording.words, names=_PLAYERS)
shape = partial(wording.shape, names=_PLAYERS)
prompt = partial(wording.prompt, names=_PLAYERS)
