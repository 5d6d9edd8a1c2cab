"""The values that a teacher writes in a ready-made step."""

import inspect
import re
import shlex
from pathlib import PurePosixPath

from . import compat

_BETWEEN_TEXTS = re.compile(r'(?<!\\)"(?:, ?|,? and |,? then )"')


def mistake_in(written: compat.Step, definition: compat.StepDefinition) -> str:
    """What is wrong with the values in a ready-made step, found before anyone is marked."""
    parsed = definition.parser.parse_arguments(written.name) or {}
    values = {key: value for key, value in parsed.items() if value is not None}
    name = PurePosixPath(values.get("name", "file"))
    if name.is_absolute() or ".." in name.parts or not name.name:
        return f"the file {name} must be inside the program's folder"
    if written.name.endswith(":") and written.docstring is None:
        return 'its lines must follow, between two lines of """'
    quoted = (values.get(key, "") for key in ("text", "lines", "keys", "pattern"))
    for text in (part for one in quoted for part in _BETWEEN_TEXTS.split(one)):
        if join := re.search(r'(?<!\\)" *(or|but|nor|\||/|&&?) *"', text):
            advice = 'for one of several, write: the output matches "a|b"'
            return f'{join[1]!r} cannot join two texts; {advice}. A quote in a text is \\"'
    if (
        definition.type == "then"
        and "text" in values
        and not all(map(str.strip, quoted_parts(values["text"])))
    ):
        return "the text to look for is empty"
    try:
        re.compile(values.get("pattern", ""))
        for part in quoted_parts(values.get("arguments", "")):
            shlex.split(part)
    except (re.error, ValueError) as error:
        return f"this cannot be read: {error}"
    return ""


def unwanted_block(written: compat.Step, definition: compat.StepDefinition) -> str:
    taken = inspect.signature(definition.step_func).parameters
    if written.docstring is not None and (
        "docstring" not in taken or ' that holds "' in written.name
    ):
        return 'this step takes no lines between """, so they would be ignored'
    if written.datatable is not None and "datatable" not in taken:
        return "this step takes no table, so it would be ignored"
    return ""


def quoted_parts(quoted: str) -> list[str]:
    """The texts in a", "b or a" and "b. A backslash makes a quote part of the text."""
    return [part.replace('\\"', '"') for part in _BETWEEN_TEXTS.split(quoted)]
