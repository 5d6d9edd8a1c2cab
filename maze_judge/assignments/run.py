"""One start of a program, in a fresh folder, with a record of the whole dialogue."""

import itertools
import re
import shlex
import shutil
import signal
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from termdriver.display import Display, Emulator
from termdriver.terminal import Limits, State, Terminal

from .evidence import Evidence, trimmed
from .program import Program

_SCREEN = (420, 220)  # room for 100 by 100, spaced out
# A shell or a sandbox reports a child's death by signal as 128 plus its number.
_FATAL = {
    signal.SIGILL,
    signal.SIGABRT,
    signal.SIGBUS,
    signal.SIGFPE,
    signal.SIGSEGV,
    signal.SIGKILL,
}
_LONGEST_LINE = 240
_FLOOD_SAMPLE = 4000
_REPLAY_LIMITS = Limits(cpu_seconds=5, asleep_seconds=5)
# What a language's runtime, not the program, prints when an exception is never caught.
_UNCAUGHT = re.compile(
    r"^Traceback \(most recent call last\):"
    r"|^  File \".*\", line \d+\n.*\n.*\^\n\w+Error"
    r"|Exception in thread \".*\" [\w.$]+"
    r"|^Node\.js v\d"
    r"|^thread '.*' .*panicked at"
    r"|^goroutine \d+ \[running\]"
    r"|^Unhandled exception\. System\.",
    re.MULTILINE,
)


@dataclass
class Reply:
    typed: str | None  # None for the start
    lines: list[str]


class Run:
    def __init__(
        self, program: Program, arguments: list[str], files: Mapping[str, bytes], limits: Limits
    ) -> None:
        self.limits = limits
        self.replies: list[Reply] = []
        self.arguments, self.files = arguments, dict(files)
        self._program = program
        self._display = Display(*_SCREEN)
        self._sent = bytearray()
        self._shown = bytearray()  # all that a terminal would have been given to show
        self._folder = folder = Path(tempfile.mkdtemp(prefix="maze-run-"))
        self._open = False
        try:
            for name, content in files.items():
                if "/" in name:
                    (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (folder / name).write_bytes(content)
            command, env = program.command_in(folder, arguments), program.env_in(folder)
            self.terminal = Terminal(command, folder, env, _SCREEN, echo=False)
            self._open = True
            self._hear(None)
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        if self._open:
            self._open = False
            self.terminal.close()
            if pattern := self._program.log_pattern:
                files = [p for p in self._folder.glob(pattern) if not p.is_symlink()]
                self._program.logs.extend(
                    p.read_text(errors="replace") for p in files if p.is_file()
                )
        shutil.rmtree(self._folder, ignore_errors=True)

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
    def trouble(self) -> str | None:
        """A crash or a runaway in plain words, to follow "it"."""
        state, status = self.terminal.state, self.terminal.status
        if state.runaway:
            return state.value
        if not status:
            return None
        if status < 0 or status - 128 in _FATAL:
            number = -status if status < 0 else status - 128
            name = signal.Signals(number).name if number in set(signal.Signals) else str(number)
            return f"crashed with signal {name} ({signal.strsignal(number)})"
        return (
            "crashed with an uncaught exception"
            if _UNCAUGHT.search("\n".join(self.lines))
            else None
        )

    @property
    def fate(self) -> str:
        """What became of the program, to follow "it"."""
        ended = f"ended with status {self.terminal.status}"
        return self.trouble or (ended if self.ended else State.WAITING.value)

    def type(self, text: str, enter: bool = True) -> list[str]:
        """Type at a waiting program, and return its reply."""
        if not self.waiting:
            return []
        reads_lines = self.terminal.reads_lines
        if reads_lines and enter:
            self._display.echo(text + "\r\n")
            self._shown += text.encode() + b"\r\n"
        self._sent += text.encode() + b"\n" * enter
        self.terminal.send(text.encode() + (b"\n" if reads_lines else b"\r") * enter)
        self._hear(text)
        if text and not reads_lines and self.lines[0].strip() == text:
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

    def _hear(self, typed: str | None) -> None:
        output = self.terminal.settle(self.limits)
        if self.terminal.state.runaway:
            output = output[:_FLOOD_SAMPLE]
        self._shown += output
        self.replies.append(Reply(typed, self._display.read(output)))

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
        shown = trimmed(self.replies, 2, 8, Reply(None, ["[...]"]))
        dialogue: list[str] = []
        for reply in shown:
            if reply.typed is not None:
                dialogue.append(f"<< {_label(reply.typed) or '<Enter>'}")
            lines = [f"   {line[:_LONGEST_LINE]}".rstrip() for line in reply.lines if line.strip()]
            # A framed screen is mostly one empty row, over and over.
            lines = [
                line
                for _, same in itertools.groupby(lines)
                for line in trimmed([*same], 8, 1, "   [...]")
            ]
            dialogue += trimmed(lines, 12, 110 if reply is shown[-1] else 12, "   [...]")
        return Evidence(
            command=f"{self._program.label} {shlex.join(self.arguments)}".strip(),
            keys=[_label(reply.typed) for reply in self.replies if reply.typed is not None],
            dialogue=[*dialogue, f"[it {self.fate}]"],
            arguments=self.arguments,
            crashed=self.fate.startswith("crashed with signal"),
            input=self._sent.decode(),
            files={name: content.decode("latin-1") for name, content in self.files.items()},
        )


def replay(program: Program, evidence: Evidence) -> None:
    """Have the same dialogue with another build of the program, for the sake of its logs."""
    files = {name: content.encode("latin-1") for name, content in evidence.files.items()}
    with Run(program, evidence.arguments, files, _REPLAY_LIMITS) as run:
        for typed in re.findall(r"[^\n]*\n|[^\n]+", evidence.input):
            run.type(typed.removesuffix("\n"), enter=typed.endswith("\n"))


def _label(typed: str) -> str:
    if len(typed) > 40:
        return f"{typed[:5]}...({len(typed)} characters)"
    return typed.replace("\x04", "<Ctrl-D>")
