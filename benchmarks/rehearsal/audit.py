"""Runs the checks on a site whose contest is over, and prints what each one finds."""

import time
from collections.abc import Callable, Iterable
from contextlib import closing
from dataclasses import dataclass

from bench import row

from . import boards, checks
from .client import Client
from .feed import Feed, Follower
from .plan import Team
from .scoring import Attempt, standings_of


@dataclass
class Audit:
    teams: list[Team]
    mismatches: int = 0

    def report(self, subject: str, findings: Iterable[str]) -> None:
        found = list(findings)
        self.mismatches += len(found)
        row(f"  {subject}", f"{len(found)} wrong" if found else "right")
        for finding in found[:3]:
            print(f"      {finding}", flush=True)

    def settle(self, subject: str, check: Callable[[], Iterable[str]]) -> None:
        """Gives a server or a feed some seconds to catch up with the database."""
        deadline = time.monotonic() + 10
        while (found := list(check())) and time.monotonic() < deadline:
            time.sleep(0.5)
        self.report(subject, found)

    def compare_boards(self, reader: Client, attempts: list[Attempt]) -> None:
        rows = standings_of(self.teams, attempts)
        for number, port in enumerate(reader.ports, 1):
            client = Client([port], reader.credentials)
            self.settle(f"server {number}: the pages",
                        lambda: checks.check_board(rows, boards.from_pages(client, self.teams)))
            self.settle(f"server {number}: the CSV", lambda: checks.check_board(
                list(map(boards.as_in_csv, rows)), boards.from_csv(client)))
            self.settle(f"server {number}: /api/v1",
                        lambda: checks.check_board(rows, boards.from_json(client)))
            self.settle(f"server {number}: the Contest API's scoreboard",
                        lambda: checks.check_board([one for one in rows if one.rank],
                                                   boards.from_scoreboard(client)))

    def compare_view(self, title: str, reader: Client, live: Follower,
                     attempts: list[Attempt]) -> list[Feed]:
        """Checks all that one reader can see, and returns that reader's two feeds."""
        print(title, flush=True)
        self.compare_boards(reader, attempts)
        with closing(Follower(Client(reader.ports, reader.credentials))) as fresh:
            for subject, follower in (("the feed, followed live", live),
                                      ("the feed, replayed", fresh)):
                follower.await_silence()
                self.settle(subject,
                            lambda: checks.check_feed(self.teams, attempts, follower.feed))
        return [live.feed, fresh.feed]
