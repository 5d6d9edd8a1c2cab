"""How a scenario ends when it does not pass."""

from dataclasses import dataclass

from maze_judge.running.evidence import Evidence


@dataclass(frozen=True)
class Cause:
    """One kind of bug. However many scenarios show it, a student is told of it once."""

    id: str
    headline: str  # a sentence in the student's words
    hint: str = ""  # only what follows from this cause; none is better than a wrong one


class Unmet(AssertionError):  # noqa: N818 - an outcome, not an error of ours
    def __init__(
        self,
        reason: str,
        expected: str = "",
        evidence: Evidence | None = None,
        *,
        cause: Cause | None = None,
        hint: str = "",
    ) -> None:
        """A hint given here replaces the cause's own."""
        super().__init__(reason)
        self.reason = reason
        self.expected = expected
        self.evidence = evidence
        self.cause = cause
        self.hint = hint

    def __str__(self) -> str:
        parts = [str(self.evidence)] if self.evidence else []
        parts += [f"Expected:  {self.expected}"] if self.expected else []
        return "\n".join([*parts, f"Happened:  {self.reason}"])


class Failure(Unmet):
    """The program broke the rule."""


class Blocked(Unmet):
    """A failure that is already certain stands in the way. Give its cause, if it is known."""


class CannotTell(Blocked):
    """The judge is in doubt, and a person's look could settle it."""


class NotApplicable(Unmet):
    """The situation cannot arise with this program, so it is left out of the total."""
