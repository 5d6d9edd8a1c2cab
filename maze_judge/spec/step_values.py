"""The values that a teacher writes in a ready-made step."""

import re
import shlex
from pathlib import PurePosixPath

from . import compat


def mistake_in(written: compat.Step, definition: compat.StepDefinition) -> str:
    """What is wrong with the values in a ready-made step, found before anyone is marked."""
    values = definition.parser.parse_arguments(written.name) or {}
    name = PurePosixPath(values.get("name", "file"))
    if name.is_absolute() or ".." in name.parts or not name.name:
        return f"the file {name} must be inside the program's folder"
    if written.name.endswith(" that holds:") and written.docstring is None:
        return 'the lines of the file must follow, between two lines of """'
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


def quoted_parts(quoted: str) -> list[str]:
    """The texts in a", "b or a" and "b."""
    return re.split(r'"(?:, ?|,? and |,? then )"', quoted)
