"""The pytest plugin: a `spawn` fixture that closes whatever it started."""

import contextlib
from collections.abc import Callable, Iterator
from typing import Any

import pytest

from . import dialogue


@pytest.fixture
def spawn() -> Iterator[Callable[..., dialogue.Dialogue]]:
    """termdriver.spawn, with every program that it starts ended when the test is over."""
    with contextlib.ExitStack() as programs:

        def start(*arguments: Any, **options: Any) -> dialogue.Dialogue:
            return programs.enter_context(dialogue.spawn(*arguments, **options))

        yield start
