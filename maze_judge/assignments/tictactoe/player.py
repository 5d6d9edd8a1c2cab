"""Somebody at the keyboard, who types and looks at what comes back."""

from maze_judge.blackbox.openings import enter
from maze_judge.running.crashes import own_words
from maze_judge.running.program import Program

from .model import EMPTY, Board, count
from .readings.boards import Reading
from .readings.wording import prompt
from .style import Style, past_pauses, start


class Player:
    def __init__(self, program: Program, style: Style) -> None:
        self.style = style
        self.run = start(program, style.opening)
        self.heard_before = len(self.run.replies) - 1  # the replies before the latest move
        self.reading = style.layout.read(self.run.lines + past_pauses(self.run, style.prompts[0]))
        readings = [style.layout.read(reply.lines) for reply in self.run.replies]
        self.opening = [line for reading in readings for line in reading.text]
        last = self.reading.boards[-1] if self.reading.boards else EMPTY
        self.first_board = last if style.against_computer and count(last) == 1 else EMPTY
        # Where the questions vary, an answer may have been taken for a move.
        self.is_astray = count(last) == 1 + style.against_computer
        # A computer may have made a first move without drawing it.
        self.is_unsure = style.against_computer and not self.reading.boards
        self._examples = {board for board in self.reading.boards if count(board) > 1}

    def type(self, *entries: str) -> Reading:
        lines = [line for entry in entries for line in enter(self.run, entry)]
        lines += past_pauses(self.run, self.style.prompts[0])
        if self.run.terminal.state.runaway and len(lines) > 30:
            lines.pop()  # a flood is cut off in the middle of a line
        self.reading = self.style.layout.read(own_words(lines))
        return self.reading

    @property
    def question(self) -> str:
        return prompt(self.reading.below)

    @property
    def is_asked(self) -> bool:
        """Whether the program seems to be asking for a move."""
        return self.run.waiting and self.question in self.style.prompts[0]

    @property
    def shown(self) -> Board | None:
        """The board in the latest reply, if it has any marks."""
        boards = [one for one in self.reading.boards if any(one) and one not in self._examples]
        return max(reversed(boards), key=count, default=None)

    @property
    def sees_a_new_game(self) -> bool:
        """Late in a game, a board with next to nothing on it is the next game's."""
        return bool(self.reading.boards) and count(self.reading.boards[-1]) <= 1
