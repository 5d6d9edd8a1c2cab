"""The review pages' server. Only the browser that has the printed address may use it."""

import contextlib
import logging
import secrets
from collections.abc import Iterator
from pathlib import Path

from flask import Flask, abort, request
from werkzeug import Response
from werkzeug.serving import BaseWSGIServer, make_server

from maze_judge.errors import JudgeError
from maze_judge.reports import text

from .pages import Pages
from .report import Report

HOST = "127.0.0.1"


@contextlib.contextmanager
def serving(folder: Path, port: int) -> Iterator[tuple[BaseWSGIServer, str]]:
    """The server, which is listening, and its address."""
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    with contextlib.closing(Report(folder)) as report:
        token = secrets.token_urlsafe(24)
        server = make_server(HOST, port, application(report, token), threaded=True)
        try:
            yield server, f"http://{HOST}:{server.port}/{token}/"
        finally:
            server.server_close()
    if report.trouble:
        raise JudgeError(f"your decisions are saved, but the reports lack some: {report.trouble}")


def application(report: Report, token: str) -> Flask:
    """The token is part of every address. A cookie would go to this host's other ports too."""
    app = Flask(__package__ or "", static_folder=None)
    app.config |= {"TRUSTED_HOSTS": [HOST], "MAX_CONTENT_LENGTH": 100_000}
    app.jinja_env.finalize = lambda value: text.inert(value) if type(value) is str else value
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.register_blueprint(Pages(report).blueprint(), url_prefix=f"/{token}")

    @app.before_request
    def guard() -> None:
        given = request.path.split("/")[1].encode()
        is_ours = request.headers.get("Origin", request.host_url[:-1]) == request.host_url[:-1]
        if not secrets.compare_digest(given, token.encode()) or not is_ours:
            abort(403, "Open the address that maze-judge printed.")

    @app.after_request
    def seal(response: Response) -> Response:
        response.headers["Content-Security-Policy"] = (
            "default-src 'none'; style-src 'unsafe-inline'; script-src 'self' 'unsafe-inline'; "
            "frame-src 'self'; frame-ancestors 'self'; form-action 'self'"
        )
        response.headers["Referrer-Policy"] = "same-origin"
        response.headers["X-Content-Type-Options"] = "nosniff"
        response.headers["Cache-Control"] = "no-store"
        return response

    @app.errorhandler(JudgeError)
    def explain(error: JudgeError) -> Response:
        return Response(str(error), 500, mimetype="text/plain")

    return app
