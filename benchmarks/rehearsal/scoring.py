"""Works out ICPC standings by the rules of docs/contest-file.md, with none of Arbitro's code."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace

from .plan import Team
from .problems import SLUGS

PENALTY = 20


@dataclass(frozen=True, order=True)
class Attempt:
    milliseconds: int  # From the contest's start.
    id: int
    team: str
    problem: str
    verdict: str | None  # None while the result is unknown or hidden.


@dataclass(frozen=True)
class Cell:
    minute: int | None = None
    tries: int = 0
    pending: int = 0


@dataclass(frozen=True)
class Row:
    team: str
    rank: int | None  # None for an unofficial team.
    solved: int
    penalty: int
    cells: tuple[Cell, ...]

    @property
    def merit(self) -> tuple[int, int, int]:
        """Lower is better."""
        return -self.solved, self.penalty, max(cell.minute or 0 for cell in self.cells)


def hidden_from(seconds: int, attempts: Iterable[Attempt]) -> list[Attempt]:
    return [replace(one, verdict=None) if one.milliseconds >= 1000 * seconds else one
            for one in attempts]


def without_causes(attempts: Iterable[Attempt]) -> list[Attempt]:
    """A visitor learns that an attempt was rejected ("RE" in the Contest API), but not why."""
    return [one if one.verdict in ("AC", "CE", None) else replace(one, verdict="RE")
            for one in attempts]


def cell_of(attempts: list[Attempt]) -> Cell:
    verdicts = [one.verdict for one in attempts]
    minute = None
    if "AC" in verdicts:
        accepted = verdicts.index("AC")
        minute, verdicts = attempts[accepted].milliseconds // 60_000, verdicts[:accepted + 1]
    pending = verdicts.count(None)
    return Cell(minute, len(verdicts) - pending - verdicts.count("CE"), pending)


def standings_of(teams: list[Team], attempts: Iterable[Attempt]) -> list[Row]:
    by_cell = defaultdict(list)
    for attempt in sorted(attempts):
        by_cell[attempt.team, attempt.problem].append(attempt)
    rows = {}
    for team in teams:
        cells = tuple(cell_of(by_cell[team.id, problem]) for problem in SLUGS)
        costs = [cell.minute + PENALTY * (cell.tries - 1) for cell in cells
                 if cell.minute is not None]
        rows[team] = Row(team.id, None, len(costs), sum(costs), cells)
    merits = [row.merit for team, row in rows.items() if team.is_official]
    for team, row in rows.items():
        if team.is_official:
            rows[team] = replace(row, rank=1 + sum(map(row.merit.__gt__, merits)))
    return sorted(rows.values(), key=lambda row: row.merit)
