"""What the organiser does: sets the site up, corrects a problem, lifts the freeze and exports."""

import csv
import io
import json
import math
import time
from dataclasses import dataclass
from datetime import datetime, timezone

from bench import Bench

from . import problems
from .client import CONTEST, OWN_API, PAGES, Client, until_answered
from .plan import Plan

JUDGE = "judge"


@dataclass
class Logins:
    passwords: dict[str, str]
    tokens: dict[str, str]


@dataclass
class Organiser:
    bench: Bench
    plan: Plan
    database: str

    def command(self, *words: str) -> str:
        self.bench.run(self.bench.arbitro(*words, "--db", self.database))
        return self.bench.printed()

    def schedule(self, delay: float) -> int:
        """Stores the contest so that it starts after `delay` seconds, and returns that time."""
        start = math.ceil(time.time() + delay)
        self.bench.write("contest.yaml", json.dumps({
            "format": 1, "slug": CONTEST, "title": "Rehearsal", "access": "open",
            "standings": "public", "scoring": "icpc", "languages": ["python"],
            "start": datetime.fromtimestamp(start, timezone.utc).isoformat(),
            "duration": f"{self.plan.length}s",
            "freeze": f"{self.plan.length - self.plan.freeze}s",
            "limits": {"submissions": "unlimited"}, "problems": list(problems.SLUGS)}))
        self.command("contest", "add", "contest.yaml")
        return start

    def set_up(self) -> Logins:
        """Stores the contest with a start that is a day away, and its teams."""
        problems.write_packages(self.bench)
        password = self.command("user", "add", JUDGE, "--admin").strip()
        self.schedule(86400)
        members = [member for team in self.plan.teams for member in team.members]
        self.bench.write("users.csv", "\n".join(["username", *members]))
        sheet = self.command("user", "import", "users.csv").lstrip("\N{BYTE ORDER MARK}")
        passwords = {row["username"]: row["password"] for row in csv.DictReader(io.StringIO(sheet))}
        for team in self.plan.teams:
            self.command("contest", "enrol", CONTEST, *team.members, "--team", team.name,
                         "--organization", team.organization, "--group", team.group,
                         *([] if team.is_official else ["--unofficial"]))
        senders = {JUDGE, *(errand.member for errand in self.plan.errands)}
        return Logins(passwords | {JUDGE: password},
                      {name: self.command("user", "token", name).strip() for name in senders})

    def correct_and_rejudge(self, judge: Client) -> None:
        """A kill can lose a reload that is under way, so it is asked for until it has been done."""
        problems.correct_package(self.bench)
        page = f"{PAGES}/admin/problems/{problems.CORRECTED}"
        for _ in range(120):
            if judge.get(f"{OWN_API}/problems/{problems.CORRECTED}").json()["revision"] == 1:
                until_answered(lambda: judge.post_form(f"{page}/reload"), 303)
            # The status is 409 while that server is still reloading.
            elif until_answered(lambda: judge.post_form(f"{page}/rejudge"), 303, 409).status == 303:
                return
            time.sleep(1)
        raise RuntimeError("the corrected problem was not reloaded and rejudged")

    def lift_freeze(self, judge: Client) -> None:
        until_answered(lambda: judge.post_form(f"{PAGES}/admin/freeze?to=off"), 303)

    def export_feed(self, folder: str) -> list[bytes]:
        self.command("contest", "export", CONTEST, "--out", folder)
        return (self.bench.folder / folder / "event-feed.ndjson").read_bytes().splitlines()
