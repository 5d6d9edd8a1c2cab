"""How to see a failure again with nothing but the program: its files, its keys, a command."""

import re
import shlex
from dataclasses import dataclass
from pathlib import PurePosixPath

_END_OF_INPUT = "\x04"
_ORDINARY_NAME = re.compile(r"[A-Za-z0-9_-]{1,16}\.[a-z]{1,4}")  # any other may be the point
_NATIVE = re.compile(r"'?\./(?!.*\.(?:sh|py|js|pl|rb)'?$).*")
_AWKWARD = re.compile(r"[^ -~]|[%\\']|^-")
_SPELLINGS = {"\n": r"\n", "\r": r"\r", "\t": r"\t", "%": "%%", "\\": r"\\"}
_MOST_OUTPUT = 100_000
_STATUS = 'echo "[exit status $?]"'


@dataclass(frozen=True)
class Repeat:
    program: str  # as a person would start it
    start: str  # the same, with its arguments
    files: dict[str, str]  # a character a byte; the keys come last
    keys_file: str  # empty if nothing was typed
    ends_input: bool  # Ctrl-D was pressed
    fixed_names: list[str]  # of the files that cannot be given a name of ours

    @property
    def setup(self) -> list[str]:
        """Commands that write the files, in any POSIX shell."""
        folders = {str(PurePosixPath(name).parent) for name in self.files} - {"."}
        return [f"mkdir -p {shlex.quote(folder)}" for folder in sorted(folders)] + [
            f"printf '{_AWKWARD.sub(_spelt, content)}' > {shlex.quote(name)}"
            for name, content in self.files.items()
        ]

    @property
    def command(self) -> str:
        """For a person at a terminal. Without the echo, nothing would show that it had ended."""
        return self.unattended if self.ends_input else self._fed(f"({self.start}; {_STATUS})")

    @property
    def debugger(self) -> str:
        """It prints the calls that led to a crash or, after Ctrl-C, to an endless loop."""
        gdb = f"gdb -batch -ex run -ex backtrace --args {self.start}"
        return self._fed(gdb) if _NATIVE.fullmatch(self.program) else ""

    @property
    def unattended(self) -> str:
        """With nobody typing. The program may flood once its input ends, so that is cut short."""
        run = f"{self.start} < {self.keys_file or '/dev/null'}; {_STATUS}"
        return f"({run}) | head -c {_MOST_OUTPUT}"

    def _fed(self, command: str) -> str:
        if self.ends_input:
            return f"{command} < {self.keys_file}"
        # The dash keeps the input open: most programs loop for ever at its end.
        return f"cat {self.keys_file} - | {command}" if self.keys_file else command


def repeat_of(
    command: str, arguments: list[str], files: dict[str, str], typed: str, tag: str = ""
) -> Repeat:
    """Files get new names where they can, so that none replaces the student's own maze.txt."""
    keys, end, _ = typed.partition(_END_OF_INPUT)
    lines, words = keys.split("\n"), shlex.join(arguments)
    program = command.removesuffix(words).rstrip()
    arguments = arguments if command.endswith(words) else []
    named = [n for n in files if _ORDINARY_NAME.fullmatch(n) and n in (*arguments, *lines)]
    new = {
        name: f"repeat{tag}{f'-{number}' if number > 1 else ''}{PurePosixPath(name).suffix}"
        for number, name in enumerate(named, 1)
    }
    keys = "\n".join(new.get(line, line) for line in lines).encode().decode("latin-1")
    keys_file = f"repeat{tag}.keys" if typed else ""
    return Repeat(
        program,
        f"{program} {shlex.join(new.get(word, word) for word in arguments)}".rstrip(),
        {new.get(name, name): content for name, content in files.items()}
        | ({keys_file: keys} if typed else {}),
        keys_file,
        bool(end),
        [name for name in files if name not in new],
    )


def _spelt(match: re.Match[str]) -> str:
    return _SPELLINGS.get(match[0]) or f"\\{ord(match[0]):03o}"
