"""Judges terminal programs by an executable specification. docs/judge/api.md shows the API."""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .api import JudgeError, Options, Result, Results, check, mark, read_results

__all__ = ["JudgeError", "Options", "Result", "Results", "check", "mark", "read_results"]


def __getattr__(name: str) -> Any:
    """Loaded when first used, so that importing one part of the judge does not import it all."""
    if name not in __all__:
        raise AttributeError(name)
    return getattr(importlib.import_module(f"{__name__}.api"), name)
