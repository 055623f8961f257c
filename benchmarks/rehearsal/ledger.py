"""The script's own record of everything that the contestants sent, and of what they were told."""

from dataclasses import dataclass

from .plan import Errand
from .problems import source_of

MARK = "rehearsal-mark"


@dataclass
class Sending:
    """One try at an errand. Each try has a mark of its own, so that a double can be recognised."""

    errand: Errand
    attempt: int
    sent: float
    ended: float = 0
    outcome: str = "unanswered"  # Or "acknowledged", or "refused".
    id: int | None = None  # The id that an acknowledged submission was given.
    refusal: str = ""

    @property
    def text(self) -> str:
        """The whole source or question."""
        mark = f"{MARK} {self.errand.number}.{self.attempt}"
        if self.errand.program is None:
            return f"Is {mark} a valid input?"
        return source_of(self.errand.program, self.errand.problem, mark)
