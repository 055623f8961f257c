"""Reads back what the site has stored, through its API and from its database."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from tests.site.postgres import Postgres

from .client import OWN_API, Client


@dataclass
class Result:
    id: int
    rejudge: int  # 0 for a first grading.


@dataclass
class StoredSubmission:
    id: int
    team: str
    sender: str
    problem: str
    time: float
    verdict: str | None
    text: str
    results: list[Result]  # Oldest first.
    counted_result: int


def rows_of(postgres: Postgres, query: str) -> list[list[str]]:
    return [line.split("|") for line in postgres.query(query)]


def stored_submissions(judge: Client, postgres: Postgres) -> list[StoredSubmission]:
    results = defaultdict(list)
    for submission, result, rejudge in rows_of(
            postgres, "SELECT submission, id, rejudge FROM results ORDER BY id"):
        results[submission].append(Result(int(result), int(rejudge)))
    listed: dict[str, dict[str, Any]] = {}
    query = ""
    while page := judge.get(f"{OWN_API}/submissions{query}").json()["submissions"]:
        listed |= {str(one["id"]): one for one in page}
        query = f"?before={page[-1]['id']}"
    stored = []
    for number, milliseconds, counted, source in rows_of(
            postgres, "SELECT id, submitted, result, encode(content, 'hex') FROM submissions "
            "LEFT JOIN submitted_files ON submission = id ORDER BY id"):
        one = listed[number]
        stored.append(StoredSubmission(
            one["id"], one["user"], one.get("sender", ""), one["problem"],
            int(milliseconds) / 1000, one.get("verdict"),
            bytes.fromhex(source).decode(), results[number], int(counted)))
    return stored


def stored_questions(judge: Client) -> list[str]:
    return [one["question"] for one in judge.get(f"{OWN_API}/messages").json()["messages"]]


def waiting_jobs(postgres: Postgres) -> int:
    return int(postgres.query("SELECT count(*) FROM jobs")[0])
