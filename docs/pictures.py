"""Makes the docs' pictures from real output. It needs a C compiler and Chromium."""

import contextlib
import html
import shutil
import tempfile
import threading
from pathlib import Path

from playwright.sync_api import sync_playwright

from maze_judge.review.server import serving
from step_defs.shell.workspace import Workspace, make_commands
from tests.maze_judge.assignments.maze_plan.plans import write_plan
from tests.tools import c_source, maze_judge, write_files

DOCS = Path(__file__).parent
CELL = 10, 20
PAPER = "#14181f"
INKS = {"default": "#aab3c0", "red": "#ff6b5e", "green": "#5fd38a", "magenta": "#e08cf0"}
KEY_FOR_ARROW = {"↑": "w", "←": "a", "↓": "s", "→": "d"}
CLASS = ["prompt", "silent-wall", "edge-crash", "chinese", "wraps", "up-is-dead", "no-x", "menu"]


def play_picture(home: Path) -> None:
    (home / "commands").mkdir()
    with contextlib.closing(Workspace(home, make_commands(home / "commands"))) as shell:
        shell.start("mazekit play --seed 3", (80, 18))
        shell.send("h")
        for _ in range(70):
            shell.send(next(k for arrow, k in KEY_FOR_ARROW.items() if arrow in shell.screen) + "h")
    screen, (width, height) = shell.emulator.screen, CELL
    size = f'width="{screen.columns * width}" height="{screen.lines * height}"'
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="monospace" font-size="16"'
        f' shape-rendering="crispEdges"><rect {size} fill="{PAPER}"/>'
    ]
    for y, row in sorted(screen.buffer.items()):
        for x, cell in sorted(row.items()):
            ink, left, top = INKS[cell.fg], x * width, y * height
            if cell.data == "█" or cell.reverse:
                parts.append(f'<path d="M{left} {top}h{width}v{height}h-{width}z" fill="{ink}"/>')
            if cell.data not in "█ ":
                colour, text = PAPER if cell.reverse else ink, html.escape(cell.data)
                parts.append(f'<text x="{left}" y="{top + 15}" fill="{colour}">{text}</text>')
    (DOCS / "play.svg").write_text("".join(parts) + "</svg>\n", encoding="utf-8")


def photograph(address: str, name: str, link: str = "") -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1300, "height": 720})
        page.goto(address)
        if link:
            page.click(link)
        page.screenshot(path=DOCS / "judge" / name)


def report_picture(home: Path) -> None:
    write_files(home, {f"uploads/upload-{n}.c": c_source(s) for n, s in enumerate(CLASS, 1)})
    maze_judge("--class=uploads", "--out=report", cwd=home)
    photograph((home / "report/index.html").as_uri(), "report.png")


def review_picture(home: Path) -> None:
    for number, style in enumerate(("grep", "table"), 1):
        write_plan(home / f"plans/upload-{number}", style, sized=True)
    maze_judge("--assignment=maze-plan", "--class=plans", "--out=marks", cwd=home)
    with serving(home / "marks", 0) as (server, address):
        threading.Thread(target=server.serve_forever).start()
        try:
            photograph(address, "review.png", "#start")
        finally:
            server.shutdown()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        play_picture(Path(folder))
        report_picture(Path(folder))
        review_picture(Path(folder))
