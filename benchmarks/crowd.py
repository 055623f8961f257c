"""Fills a site's database with many users, contests and submissions, for the site's benchmarks."""

import hashlib
import sqlite3
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Size:
    """The size of a site. Its default contest has a tenth of the users and of the submissions."""

    users: int
    contests: int
    submissions: int


FULL = Size(20_000, 200, 500_000)
TENTH = Size(2000, 20, 50_000)
CONTESTANTS = FULL.users // 10
CLASS_SIZE = 100


def token_of(user: int) -> str:
    return f"token-of-{user}"


def add_users(database: sqlite3.Connection, size: Size) -> None:
    for user in range(3, size.users + 2):
        name = f"user{user}".encode()
        database.execute(
            "INSERT INTO users (id, name, folded_name, display_name, password_hash, is_admin) "
            "SELECT ?, ?, ?, ?, password_hash, 0 FROM users WHERE id = 2",
            (user, name, name, f"Contestant Number {user}".encode()))
        digest = hashlib.blake2b(token_of(user).encode(), digest_size=32).hexdigest()
        database.execute(
            "INSERT INTO secrets (digest, user_id, is_token, expires) "
            "SELECT ?, ?, is_token, expires FROM secrets WHERE id = 1", (digest.encode(), user))


def members_of(contest: int, size: Size) -> range:
    if contest == 1:
        return range(3, size.users // 10 + 2)
    first = (contest - 1) * CLASS_SIZE
    return range(first, first + CLASS_SIZE)


def prefix_of(contest: int) -> str:
    return "" if contest == 1 else f"class-{contest}/"


def add_contest(database: sqlite3.Connection, contest: int, size: Size) -> None:
    if contest > 1:
        slug = prefix_of(contest)[:-1].encode()
        database.execute("INSERT INTO contests SELECT ?, ?, 1, ?, state, 0 FROM contests "
                         "WHERE id = 1", (contest, slug, slug))
        database.execute(
            "INSERT INTO revisions SELECT CAST(? || problem AS BLOB), number, loaded, package, "
            "tests, warnings, handout, kit FROM revisions WHERE NOT instr(problem, x'2f')",
            (prefix_of(contest),))
    for user in members_of(contest, size):
        database.execute(
            "INSERT INTO memberships SELECT ?, ?, role, joined, started, virtual_start, extra_time "
            "FROM memberships WHERE contest = 1 AND user_id = 2", (contest, user))
        database.execute(
            "INSERT INTO events (happened, action, actor, contest, user_id, details) "
            "SELECT happened, action, actor, ?, ?, details FROM events "
            "WHERE contest = 1 AND user_id = 2", (contest, user))


def add_submissions(database: sqlite3.Connection, size: Size) -> None:
    """Only the default contest's submissions get their sources and reports, to save disk space."""
    [(originals,)] = database.execute("SELECT count(*) FROM submissions")
    for number in range(originals + 1, size.submissions + 1):
        mixed = number * 2654435761 % 2**32
        contest = 1 if number % 10 == 0 else 2 + number // 10 % (size.contests - 1)
        members = members_of(contest, size)
        values = {"new": number, "user": members[mixed % len(members)], "contest": contest,
                  "prefix": prefix_of(contest), "old": 1 + mixed // size.users % originals}
        statements = [
            "submissions SELECT :new, :user, CAST(:prefix || problem AS BLOB), language, filename, "
            "submitted, :new, verdict, :contest, mode, graded_on FROM submissions WHERE id = :old",
            "results SELECT :new, :new, graded, worker, revision, rejudge, tests, summary "
            "FROM results WHERE submission = :old",
            "submitted_files SELECT :new, number, name, content FROM submitted_files "
            "WHERE submission = :old",
            "reports SELECT :new, report, exhibits FROM reports "
            "WHERE result = (SELECT id FROM results WHERE submission = :old)"]
        for statement in statements if contest == 1 else statements[:2]:
            database.execute("INSERT INTO " + statement, values)


def multiply(file: Path, size: Size) -> None:
    """Clones the only contestant, the only contest and the graded submissions, up to `size`.

    The new users' ids start at 3, because the admin is 1 and the original contestant is 2.
    """
    with closing(sqlite3.connect(file)) as database, database:
        database.execute("PRAGMA cache_size = -500000")
        add_users(database, size)
        for contest in range(1, size.contests + 1):
            add_contest(database, contest, size)
        add_submissions(database, size)
