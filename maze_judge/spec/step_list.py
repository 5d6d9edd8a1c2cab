"""How a step definition reads to a teacher."""

import inspect
import re
from types import ModuleType

from . import compat
from .assignment import Assignment

_GROUP = re.compile(r"\(\?P<(\w+)>((?:[^()]|\((?:[^()]|\([^()]*\))*\))*)\)")
_CHOICE = re.compile(r"\(\?:([\w |,]+)\)(\??)")


def phrase_of(definition: compat.StepDefinition) -> str:
    """The example that its docstring opens with, or else its pattern in plain dress."""
    example = (inspect.getdoc(definition.step_func) or "").partition("\n")[0]
    if re.match("(Given|When|Then) ", example):
        return example
    pattern = _GROUP.sub(_placeholder, compat.pattern_of(definition))
    pattern = _CHOICE.sub(lambda m: f"[{m[1]}]" if m[2] else f"({m[1]})", pattern)
    return f"{(definition.type or 'when').title()} {pattern}"


def _meaning_of(definition: compat.StepDefinition) -> str:
    """The rest of a docstring that opens with an example."""
    example, _, rest = (inspect.getdoc(definition.step_func) or "").partition("\n")
    return " ".join(rest.split()) if example == phrase_of(definition) else ""


def _placeholder(group: re.Match[str]) -> str:
    is_choice = re.fullmatch(r"[\w ]+(\|[\w ]+)+", group[2])
    return f"({group[2]})" if is_choice else f"<{group[1]}>"


def step_list(assignment: Assignment, ready_made: ModuleType) -> str:
    """A line each, so that they fit on one screen."""
    lines = ["Ready-made steps. Text matches whole words, in any letter case and spacing.", ""]
    for definition in compat.step_definitions(ready_made):
        lines.append(f"{phrase_of(definition):<52}{_meaning_of(definition)}")
    own = [phrase_of(one) for module in assignment.steps for one in compat.step_definitions(module)]
    heading = ["", f"Steps of the assignment {assignment.name}, which come first:", ""]
    return "\n".join([*lines, *heading, *own] if own else lines)
