"""index.html for the teacher, and a self-contained page for each student."""

import base64
import functools
import hashlib
import os
import re
import unicodedata
from pathlib import Path

import jinja2

from maze_judge.marking.results import Result, Results
from maze_judge.spec.assignment import Assignment
from maze_judge.words import plural

from . import feedback, overview, text
from .feedback import Feedback
from .hidden import LATER, without_hidden
from .private_paths import hide_paths, without_paths

FOLDER = "students"
_LONGEST_NAME, _MOST_BYTES = 60, 150
_TEACHERS_PLACE = "<!-- teacher -->"  # no upload can write this, since its < is escaped


class Pages:
    def __init__(self, results: Results, assignment: Assignment) -> None:
        self._results = results
        self.names = {one.name: f"{FOLDER}/{page_name(one.name)}" for one in results.submissions}
        templates = jinja2.Environment(
            loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
            autoescape=True,
            auto_reload=False,
            finalize=_inert,
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        templates.filters |= {"download": _download, "as_text": _as_text, "no_paths": hide_paths}
        templates.globals |= {
            "text": text,
            "plural": plural,
            "draw": assignment.draw,
            "results": results,
            "FINDINGS": feedback.FINDINGS,
            "WARNINGS": feedback.WARNINGS,
        }
        self._template = templates.get_template

    def student(self, result: Result) -> tuple[bytes, bytes]:
        """The teacher's copy, and the one to hand back."""
        result = without_paths(result)
        top, _, rest = self._page("student.html", result).partition(_TEACHERS_PLACE)
        teachers, students = top + self._page("teacher.html", result) + rest, top + rest
        if not self._results.published and any(one.hidden for one in result.scenarios):
            visible = without_hidden(result, {rule.id: rule.name for rule in self._results.rules})
            students = self._page("student.html", visible, LATER).replace(_TEACHERS_PLACE, "")
        return teachers.encode(), students.encode()

    def _page(self, template: str, result: Result, withheld: str = "") -> str:
        facts = {"feedback": Feedback(result, self._results), "result": result}
        return self._template(template).render(facts, row=digest(result.name), withheld=withheld)

    def index(self) -> bytes:
        rows = [(r, self.names[r.name], digest(r.name)) for r in self._results.submissions]
        return self._template("index.html").render(rows=rows, overview=overview).encode()


def _inert(value: object) -> object:
    return text.inert(value) if type(value) is str else value


def _download(content: str) -> str:
    return f"data:text/plain;base64,{base64.b64encode(content.encode('latin-1')).decode()}"


def _as_text(content: str) -> str:
    """A file's text, if a copy made from the page would be the same file."""
    is_plain = content.isascii() and content.replace("\n", "").isprintable()
    return content if is_plain else ""


@functools.cache
def digest(name: str) -> str:
    return hashlib.sha256(os.fsencode(name)).hexdigest()[:8]


def page_name(name: str) -> str:
    """Letters of any script stay, and the digest keeps alike names apart."""
    kept = "".join(c if c == "_" or unicodedata.category(c)[0] in "LMN" else "-" for c in name)
    stem = re.sub("-+", "-", kept).strip("-")[:_LONGEST_NAME]
    return f"{stem.encode()[:_MOST_BYTES].decode(errors='ignore')}-{digest(name)}.html"
