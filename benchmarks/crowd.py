"""Fills a site's database with many users and submissions, for the serving benchmark."""

import hashlib
import sqlite3
from contextlib import closing
from pathlib import Path

USERS = 2000
SUBMISSIONS = 50_000


def token_of(user: int) -> str:
    return f"token-of-{user}"


def multiply(file: Path) -> None:
    """Clones the only contestant and the graded submissions, up to USERS and SUBMISSIONS in total.

    The new contestants' ids start at 3, because the admin is 1 and the original contestant is 2.
    """
    with closing(sqlite3.connect(file)) as database, database:
        [(originals,)] = database.execute("SELECT count(*) FROM submissions")
        for user in range(3, USERS + 2):
            name = f"user{user}".encode()
            database.execute(
                "INSERT INTO users SELECT ?, ?, ?, ?, password_hash, 0, 0 FROM users WHERE id = 2",
                (user, name, name, f"Contestant Number {user}".encode()))
            digest = hashlib.blake2b(token_of(user).encode(), digest_size=32).hexdigest()
            database.execute(
                "INSERT INTO secrets (digest, user_id, is_token, expires) "
                "SELECT ?, ?, is_token, expires FROM secrets WHERE id = 1", (digest.encode(), user))
        for number in range(originals + 1, SUBMISSIONS + 1):
            mixed = number * 2654435761 % 2**32
            values = {"new": number, "user": 3 + mixed % (USERS - 1),
                      "old": 1 + mixed // USERS % originals}
            for statement in (
                    "submissions SELECT :new, :user, problem, language, filename, submitted, :new, "
                    "verdict FROM submissions WHERE id = :old",
                    "submitted_files SELECT :new, number, name, content FROM submitted_files "
                    "WHERE submission = :old",
                    "results SELECT :new, :new, graded, worker, revision, rejudge, tests, summary "
                    "FROM results WHERE submission = :old",
                    "reports SELECT :new, report, exhibits FROM reports "
                    "WHERE result = (SELECT id FROM results WHERE submission = :old)"):
                database.execute("INSERT INTO " + statement, values)
