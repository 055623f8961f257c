"""Reads the Contest API's event feed, as a scoreboard's client would."""

import contextlib
import http.client
import json
import threading
import time
from collections import defaultdict
from collections.abc import Iterable
from typing import Any
from urllib.parse import quote

from .client import CONTEST_API, Client
from .scoring import Attempt

Json = dict[str, Any]


def milliseconds_of(reltime: str) -> int:
    hours, minutes, seconds = reltime.split(":")
    return (int(hours) * 60 + int(minutes)) * 60_000 + round(float(seconds) * 1000)


class Feed:
    """The contest as the events so far describe it."""

    def __init__(self, lines: Iterable[bytes] = ()) -> None:
        self.lock = threading.Lock()
        self.objects: dict[str, dict[str, Json]] = defaultdict(dict)
        self.token: str | None = None
        self.events = 0
        self.ever_judged: set[int] = set()  # Also those whose judgement was later withdrawn.
        self.faults: list[str] = []
        for line in lines:
            self.apply(json.loads(line))

    def apply(self, event: Json) -> None:
        kind, data = event["type"], event["data"]
        with self.lock:
            self.events += 1
            self.token = event.get("token", self.token)
            if kind in ("contest", "state"):
                return
            if event.get("id") is None:
                self.objects[kind].clear()
                changed = data
            else:
                self.objects[kind].pop(event["id"], None)
                changed = [data] if data else []
            for one in changed:
                self.objects[kind][one["id"]] = one
                if kind == "judgements" and verdict_of(one):
                    self.ever_judged.add(int(one["submission_id"]))

    def all(self, kind: str) -> list[Json]:
        with self.lock:
            return list(self.objects[kind].values())

    def attempts(self) -> list[Attempt]:
        """A submission that has several current judgements gets all their verdicts, joined."""
        verdicts = defaultdict(list)
        for judgement in self.all("judgements"):
            if judgement.get("current") is not False:
                verdicts[judgement["submission_id"]].append(verdict_of(judgement) or "")
        return [Attempt(milliseconds_of(one["contest_time"]), int(one["id"]), one["team_id"],
                        one["problem_id"], "+".join(verdicts[one["id"]]) or None)
                for one in self.all("submissions")]


def verdict_of(judgement: Json) -> str | None:
    return judgement.get("judgement_type_id") or judgement.get("simplified_judgement_type_id")


class Follower:
    """Keeps a Feed up to date. After each break, it resumes by token on the other server."""

    def __init__(self, client: Client) -> None:
        self.client = client
        self.feed = Feed()
        self.resumptions = 0
        self.last_heard = time.monotonic()
        self.stopped = threading.Event()
        threading.Thread(target=self.follow, daemon=True).start()

    def close(self) -> None:
        self.stopped.set()

    def await_silence(self) -> None:
        """Waits until no event has come for 1.5 s, but for at most a minute."""
        deadline = time.monotonic() + 60
        while time.monotonic() < min(self.last_heard + 1.5, deadline):
            time.sleep(0.1)

    def follow(self) -> None:
        while not self.stopped.wait(0.1):
            connection = http.client.HTTPConnection("127.0.0.1", self.client.ports[0], timeout=150)
            with contextlib.suppress(OSError, http.client.HTTPException), \
                    contextlib.closing(connection):
                self.read(connection)
            self.client.turn()

    def read(self, connection: http.client.HTTPConnection) -> None:
        query = f"?since_token={quote(self.feed.token)}" if self.feed.token else ""
        connection.request("GET", f"{CONTEST_API}/event-feed{query}",
                           headers=self.client.credentials)
        response = connection.getresponse()
        if response.status == 503:
            return
        if response.status != 200:
            self.feed.faults.append(f"event-feed{query} gave {response.status}: "
                                    f"{response.read(300)!r}")
            self.feed.token = None
            self.stopped.wait(2)
            return
        self.resumptions += bool(query)
        for line in response:
            if self.stopped.is_set() or not line.endswith(b"\n"):
                return
            if line.strip():
                self.last_heard = time.monotonic()
                self.feed.apply(json.loads(line))
