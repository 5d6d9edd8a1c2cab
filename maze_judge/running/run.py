"""One start of a program, in a fresh folder, with a record of the whole dialogue."""

import contextlib
import os
import re
import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

from termdriver.display import Display, Emulator
from termdriver.terminal import Limits, State, Terminal

from .crashes import crash_in
from .evidence import Evidence
from .program import Pace, Program
from .transcript import key_label, transcript

_SCREEN = (420, 220)  # room for 100 by 100, spaced out
_FLOOD_SAMPLE = 4000
_REPLAY_LIMITS = Limits(cpu_seconds=5, asleep_seconds=5)
_WORTH_HURRYING = 0.02  # seconds asleep at the start


@dataclass
class Reply:
    typed: str | None  # None for the start
    lines: list[str]
    keys: tuple[str, ...] = ()  # what was typed, a line or a key at a time


class Run:
    def __init__(
        self, program: Program, arguments: list[str], files: Mapping[str, bytes], limits: Limits
    ) -> None:
        self.limits = limits
        self.hurries = False  # whether to cut short its sleeps after what is typed
        self.arguments, self.files = arguments, dict(files)
        self._program = program.for_one_start()
        self._sent = bytearray()
        self._cleanup = contextlib.ExitStack()
        try:
            self._start(hurry=bool(program.pace.hurried))
            if self.terminal.skipped and self.terminal.state.runaway:
                self.close()  # hurrying must never be the cause of that
                self._start(hurry=False)
            elif program.pace.hurried is None and self._opened_slowly():
                program.pace.hurried = self._opens_alike_in_a_hurry()
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        self._cleanup.close()

    @property
    def waiting(self) -> bool:
        return self.terminal.state is State.WAITING

    @property
    def ended(self) -> bool:
        return self.terminal.state is State.ENDED

    @property
    def redrawn(self) -> bool:
        return self._display.redrawn

    @property
    def lines(self) -> list[str]:
        """The latest reply."""
        return self.replies[-1].lines

    @property
    def typed(self) -> list[str]:
        """Its arguments, and every line or key since."""
        return [*self.arguments, *(key for reply in self.replies for key in reply.keys)]

    @property
    def trouble(self) -> str | None:
        """A crash or a runaway in plain words, to follow "it"."""
        state = self.terminal.state
        return state.value if state.runaway else crash_in(self.terminal.status, self.lines)

    @property
    def fate(self) -> str:
        """What became of the program, to follow "it"."""
        ended = f"ended with status {self.terminal.status}"
        return self.trouble or (ended if self.ended else State.WAITING.value)

    def type(self, text: str, enter: bool = True) -> list[str]:
        """Type at a waiting program, and return its reply."""
        return self.type_lines([text], enter)

    def type_lines(self, lines: Sequence[str], enter: bool = True) -> list[str]:
        """Type them all at once, which is far quicker, and return the replies as one."""
        if not self.waiting:
            return []
        reads_lines = self.terminal.reads_lines
        typed = "".join([line + "\n" for line in lines] if enter else lines)
        if reads_lines and enter:
            echo = typed.replace("\n", "\r\n")
            self._display.echo(echo)
            self._shown += echo.encode()
        self._sent += typed.encode()
        keys = typed.replace("\n", "\r") if enter and not reads_lines else typed
        self.terminal.send(keys.encode())
        self._hear(" ".join(lines), tuple(lines), self.hurries)
        if not reads_lines and lines and lines[0] and self.lines[0].strip() == lines[0]:
            del self.lines[0]  # a line editor's own echo
        return self.lines

    def linger(self) -> bool:
        """Wait briefly for output held back by a timer; True if that changed anything."""
        was_waiting = self.waiting
        late = self.terminal.linger(self.limits)
        if late:
            self._shown += late
            self.lines.extend(self._display.read(late))
        return bool(late) or was_waiting != self.waiting

    def without_prompts(self, replies: list[Reply]) -> list[str]:
        """Those replies as one block, less each unfinished line at which the program waited."""
        lines: list[str] = []
        for reply in replies:
            is_prompted = self.waiting or reply is not self.replies[-1]
            lines += reply.lines[:-1] if is_prompted else reply.lines
        return "\n".join(line.rstrip() for line in lines).strip("\n").split("\n")

    def answer(self, reply: Reply) -> list[str]:
        """Without its prompt, or a menu that it repeats from the opening."""
        opening = [] if reply is self.replies[0] else [x.strip() for x in self.replies[0].lines]
        return [line for line in self.without_prompts([reply]) if line.strip() not in opening]

    def screen(self) -> str:
        """What a person would see now."""
        emulator = Emulator(*_SCREEN)
        emulator.feed(self._shown.decode(errors="replace"))
        return "\n".join(emulator.lines()).rstrip()

    def files_now(self) -> dict[str, bytes]:
        """The ordinary files in its folder. A link might lead out of the sandbox."""
        paths = (p for p in self._folder.rglob("*") if p.is_file() and not p.is_symlink())
        inside = (path for path in paths if path.resolve().is_relative_to(self._folder.resolve()))
        return {str(path.relative_to(self._folder)): path.read_bytes() for path in inside}

    def evidence(self) -> Evidence:
        return Evidence(
            command=f"{self._program.label} {shlex.join(self.arguments)}".strip(),
            keys=[key_label(key) for reply in self.replies for key in reply.keys],
            dialogue=[self._as_at_home(line) for line in transcript(self.replies, self.fate)],
            arguments=self.arguments,
            crashed=self.fate.startswith("crashed with signal"),
            input=self._sent.decode(),
            files={name: content.decode("latin-1") for name, content in self.files.items()},
        )

    def _as_at_home(self, line: str) -> str:
        return self._program.without_paths(line.replace(str(self._folder), "."))

    def _start(self, hurry: bool) -> None:
        program = self._program
        self.replies: list[Reply] = []
        self._display = Display(*_SCREEN)
        self._shown = bytearray()  # all that a terminal would have been given to show
        self._folder, host = self._cleanup.enter_context(program.place())
        for name, content in {**program.files, **self.files}.items():
            path = f"{self._folder}/{name}"
            if "/" in name:
                os.makedirs(os.path.dirname(path), exist_ok=True)
            with open(path, "wb") as file:
                file.write(content)
        if program.log_pattern:
            self._cleanup.callback(self._keep_logs)
        command, env = [*program.command, *self.arguments], program.env_in(self._folder)
        self.terminal = Terminal(command, self._folder, env, _SCREEN, echo=False, host=host)
        self._cleanup.callback(self.terminal.close)
        self._hear(None, hurry=hurry)

    def _opened_slowly(self) -> bool:
        return self.terminal.slept > _WORTH_HURRYING and not self.terminal.state.runaway

    def _opens_alike_in_a_hurry(self) -> bool:
        """A title screen's pause may be skipped from now on only if that changes not a byte."""
        hurried = replace(self._program, pace=Pace(hurried=True), logs=[])
        with Run(hurried, self.arguments, self.files, self.limits) as twin:
            is_alike = (twin._shown, twin.fate) == (self._shown, self.fate)
            return is_alike and twin.terminal.skipped > self.terminal.slept / 2

    def _hear(self, typed: str | None, keys: tuple[str, ...] = (), hurry: bool = False) -> None:
        output = self.terminal.settle(self.limits, hurry)
        if self.terminal.state.runaway:
            output = output[:_FLOOD_SAMPLE]
        self._shown += output
        self.replies.append(Reply(typed, self._display.read(output), keys))

    def _keep_logs(self) -> None:
        files = [p for p in self._folder.glob(self._program.log_pattern) if not p.is_symlink()]
        self._program.logs.extend(p.read_text("utf-8", "replace") for p in files if p.is_file())


def replay(program: Program, evidence: Evidence) -> None:
    """Have the same dialogue with another build of the program, for the sake of its logs."""
    files = {name: content.encode("latin-1") for name, content in evidence.files.items()}
    with Run(program, evidence.arguments, files, _REPLAY_LIMITS) as run:
        for typed in re.findall(r"[^\n]*\n|[^\n]+", evidence.input):
            run.type(typed.removesuffix("\n"), enter=typed.endswith("\n"))
