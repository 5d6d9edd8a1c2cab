"""What each address of the review shows, and what each form does."""

import contextlib
from collections.abc import Callable, Iterator
from typing import Any

from flask import Blueprint, abort, redirect, render_template, request, send_from_directory, url_for
from werkzeug import Response

from maze_judge.marking import decisions
from maze_judge.marking.decisions import Decisions, Remark
from maze_judge.marking.results import Comment, Result
from maze_judge.reports import html, text
from maze_judge.spec.catalogue import WHOLE_MARK

from . import deciding, sources
from .report import Item, Report

_A_PAGE = 100  # students on the list
_VIEW = ("by", "names")  # the choices that every address carries on


class Pages:
    def __init__(self, report: Report) -> None:
        self._report = report
        self._undoing: list[
            tuple[str, Callable[[Decisions], None]]
        ] = []  # with where to go back to
        self._cached: tuple[object, Decisions, list[tuple[Item, bool]]] | None = None

    def blueprint(self) -> Blueprint:
        pages = Blueprint("review", __name__)
        pages.add_url_rule("/", view_func=self.overview)
        pages.add_url_rule("/decide", view_func=self.item)
        pages.add_url_rule("/report/<path:name>", view_func=self.file)
        for action in (self.decide, self.comment, self.undo):
            pages.add_url_rule(f"/{action.__name__}", view_func=action, methods=["POST"])
        pages.context_processor(self._shared)
        return pages

    # Pages

    def overview(self) -> str:
        first = max(request.args.get("page", 0, int), 0) * _A_PAGE
        students = list(enumerate(self._report.results.submissions))[first : first + _A_PAGE]
        own: dict[int, list[tuple[Item, bool]]] = {place: [] for place, _ in students}
        for item, is_open in self._state()[1]:
            own.get(item.student, []).append((item, is_open))
        return render_template(
            "overview.html",
            students=students,
            own=own,
            page=first // _A_PAGE,
            start=self._next(None),
        )

    def item(self, problem: str = "") -> str:
        item, (kept, _) = self._item(), self._state()
        result = self._report.student(item)
        judged, most = deciding.suggested(result, item)
        headings = (one for one in self._report.results.rules if one.id == item.rule)
        return render_template(
            "item.html", item=item, result=result, problem=problem, judged=judged, most=most,
            heading=next(headings, None), rule=deciding.rule_of(result, item),
            question=deciding.question_of(result, item), made=deciding.current(kept, result, item),
            whys=[r.why for r in result.reviews if r.rule == item.rule or item.rule == WHOLE_MARK],
            answers=kept.answers_for(result, result.upload),
            reasons=deciding.reasons_given(kept, item.rule), following=self._next(item),
            sources=sources.sources(self._report.folder, result, kept.comments_on(result)),
            feedback=f"{html.FOLDER}/{html.page_name(result.name)}", code_style=sources.STYLE,
        )  # fmt: skip

    def file(self, name: str) -> Response:
        """A student's own file must never be served as a page."""
        if name.partition("/")[0] != html.FOLDER and ("/" in name or name.startswith(".")):
            abort(404)
        return send_from_directory(self._report.folder, name)

    # Forms

    def decide(self) -> Response | tuple[str, int]:
        item, form = self._item(), request.form
        result = self._report.student(item)
        question = deciding.question_of(result, item)
        try:
            with self._changing() as kept:
                old = deciding.current(kept, result, item)
                if form.get("seen") != repr(old) or form.get("upload") != result.upload:
                    raise ValueError("This has been changed elsewhere. Check it, and save again.")
                if "withdraw" in form:
                    deciding.put(kept, result, item, None)
                elif question:
                    deciding.put(
                        kept,
                        result,
                        item,
                        deciding.answer(result, question, form.get("choice", "")),
                    )
                else:
                    new = deciding.decision(
                        result, item, form.get("marks", ""), form.get("reason", "")
                    )
                    deciding.put(kept, result, item, new)
        except ValueError as error:
            return self.item(str(error)), 409
        self._undoing.append((self._link(item), lambda kept: deciding.put(kept, result, item, old)))
        return redirect(self._link(item) if "withdraw" in form else self._next(item), 303)

    def comment(self) -> Response:
        item, form = self._item(), request.form
        result, name, line = self._report.student(item), form["file"], form.get("line", 0, int)
        code = sources.text_of(self._report.folder, result, name).split("\n")
        if not 0 < line <= len(code):
            abort(400, f"{name} has no line {line}.")

        def is_there(one: Remark) -> bool:
            return one.concerns(result) and (one.comment.file, one.comment.line) == (name, line)

        def put(kept: Decisions, remarks: list[Remark]) -> None:
            kept.remarks = [one for one in kept.remarks if not is_there(one)] + remarks

        comment = Comment(name, line, form.get("text", "").strip(), code[line - 1])
        new = Remark(
            name=result.name, student_ids=result.student_ids, upload=result.upload, comment=comment
        )
        with self._changing() as kept:
            old = list(filter(is_there, kept.remarks))
            put(kept, [new] if comment.text else [])
        self._undoing.append((self._link(item), lambda kept: put(kept, old)))
        return redirect(f"{self._link(item)}#f{result.sources.index(name)}-{line}", 303)

    def undo(self) -> Response:
        if not self._undoing:
            return redirect(self._address("overview"), 303)
        address, reverse = self._undoing.pop()
        with self._changing() as kept:
            reverse(kept)
        return redirect(address, 303)

    @contextlib.contextmanager
    def _changing(self) -> Iterator[Decisions]:
        with decisions.changing(self._report.folder) as kept:
            yield kept
        self._report.mark_again()

    # Finding the way

    def _state(self) -> tuple[Decisions, list[tuple[Item, bool]]]:
        """The decisions and the items, worked out again only when either file has changed."""
        path, results = self._report.folder / decisions.FILE, self._report.results
        saved = path.stat() if path.exists() else None
        stamp = (
            id(results),
            self._report.is_behind,
            saved and (saved.st_ino, saved.st_mtime_ns, saved.st_size),
        )
        if self._cached is None or self._cached[0] != stamp:
            kept = decisions.read(self._report.folder)
            items = dict(deciding.items(results, kept))
            if self._cached and self._report.is_behind:  # the results do not know of an undo yet
                items = {item: True for item, _ in self._cached[2]} | items
            self._cached = stamp, kept, list(items.items())
        return self._cached[1:]

    def _item(self) -> Item:
        """By the submission's name, which stays the same when the class is marked again."""
        submissions, wanted = self._report.results.submissions, request.args.get("student")
        place = next((n for n, one in enumerate(submissions) if self._key(one) == wanted), None)
        item = Item(
            place or 0, request.args.get("rule", WHOLE_MARK), request.args.get("question", "")
        )
        if place is None:
            abort(404)
        result = submissions[place]
        is_rule = item.rule == WHOLE_MARK or deciding.rule_of(result, item)
        if not (deciding.question_of(result, item) if item.question else is_rule):
            abort(404)
        return item

    def _next(self, after: Item | None) -> str:
        """The next that is still open, or else the overview."""
        rules = {rule.id: place for place, rule in enumerate(self._report.results.rules)}
        is_by_rule = request.args.get("by") == "rule"

        def order(item: Item) -> tuple[object, ...]:
            what = not item.question, rules.get(item.rule, -1)
            return (
                (*what, item.student, item.question)
                if is_by_rule
                else (item.student, *what, item.question)
            )

        waiting = [item for item, is_open in self._state()[1] if is_open and item != after]
        later = [item for item in waiting if after and order(item) > order(after)]
        return (
            self._link(min(later or waiting, key=order)) if waiting else self._address("overview")
        )

    def _key(self, result: Result) -> str:
        return html.digest(result.name)

    def _link(self, item: Item, page: str = "item") -> str:
        key = self._key(self._report.student(item))
        return self._address(page, student=key, rule=item.rule, question=item.question or None)

    def _address(self, page: str, /, **values: Any) -> str:
        view: dict[str, Any] = {name: request.args.get(name) for name in _VIEW}
        return url_for(f"review.{page}", **view | values)

    def _shared(self) -> dict[str, Any]:
        is_blind = request.args.get("names") == "hidden"

        def called(place: int) -> str:
            return (
                f"Student {place + 1}"
                if is_blind
                else text.label(self._report.results.submissions[place])
            )

        return {
            "report": self._report, "results": self._report.results, "text": text, "Item": Item,
            "left": sum(is_open for _, is_open in self._state()[1]), "is_blind": is_blind,
            "called": called, "link": self._link, "address": self._address, "A_PAGE": _A_PAGE,
            "can_undo": bool(self._undoing), "WHOLE_MARK": WHOLE_MARK,
        }  # fmt: skip
