"""Makes a site on each database, stores it, and records what it answers."""

import contextlib
import hashlib
import re
import shutil
import socket
import sqlite3
import subprocess
from datetime import datetime, timedelta, timezone
from urllib.parse import quote

from client import eventually
from postgres import Postgres
from recording.contests import OPEN, contest_files
from recording.history import SUBMISSIONS, WAITING, History, bytes_of
from recording.pins import UNSTEADY, ask, pin_request
from replay import client_of
from stored_sites import empty_postgres, psql, restore_postgres, restore_sqlite
from workspace import Workspace

DAY_MS = 24 * 3600 * 1000
# The README of each release tells of these edits.
EDITS = f"""
UPDATE secrets SET expires = expires - 15 * {DAY_MS} WHERE id = 1;
UPDATE secrets SET expires = expires + {7000 * 365 * DAY_MS} WHERE id > 1 AND is_token = 0;
UPDATE workers SET name = {{name}};
UPDATE results SET worker = {{name}};
"""
WORKER = b"old-host:1"
NUMBERS = range(1, len(SUBMISSIONS) + 1)
ADMIN = "admin's token"


def next_second():
    moment = datetime.now(timezone.utc).replace(microsecond=0) + timedelta(seconds=1)
    eventually(lambda: datetime.now(timezone.utc) > moment)
    return moment


def store_sqlite(source, target):
    with contextlib.closing(sqlite3.connect(source)) as database:
        database.executescript(EDITS.format(name=f"x'{WORKER.hex()}'") + "VACUUM;")
    shutil.copyfile(source, target)


def store_postgres(postgres, place, target):
    psql(postgres, place, EDITS.format(name=f"'{WORKER.decode()}'"))
    dump = subprocess.run([postgres.programs / "pg_dump", "--no-owner", "--no-privileges",
                           "--inserts", place[1]], check=True, capture_output=True, text=True)
    lines = [line for line in dump.stdout.splitlines()
             if line and not re.match(r"--|\\(un)?restrict|SET transaction_timeout", line)]
    target.write_text("\n".join(lines) + "\n")


def require_no_trace(file, workspace):
    for trace in (str(workspace.top), str(workspace.program.parents[2]),
                  socket.gethostname() + ":"):
        for form in (trace.encode(), trace.encode().hex().encode()):
            assert form not in file.read_bytes(), f"{file} holds {trace}"


def readings(admin):
    """Gives the requests that read the site as it was stored, by topic."""
    problems = [admin.get(f"/api/v1/problems/{one['slug']}").json
                for one in admin.get("/api/v1/problems").json["problems"]]
    return {
        "credentials": [ask(f"{name}'s {kind}", "/api/v1/contest")
                        for name in ("admin", "ada", "zoë") for kind in ("cookie", "token")] + [
            ask("ada's lapsed cookie", "/api/v1/submissions", status=401),
            ask("eve's token", "/api/v1/submissions", status=401),
            ask("ada's cookie", "/admin/users", status=403),
            ask("admin's cookie", "/admin/users", shows=["Zoë Ångström 王", "Suspended"])],
        "problems": [ask("ada's token", f"/api/v1/problems/{one['slug']}") for one in problems] + [
            ask("ada's token", path) for one in problems
            for path in one["downloads"] + [text["path"] for text in one["statements"]]],
        "sources": [ask(ADMIN, f"/submissions/{number}/files/{quote(name)}",
                        sha256=hashlib.sha256(bytes_of(content)).hexdigest())
                    for number, (_, _, files) in zip(NUMBERS, SUBMISSIONS)
                    for name, content in files.items()],
        "results": [ask(ADMIN, "/api/v1/submissions"), ask("bob's token", "/api/v1/submissions"),
                    *(ask(ADMIN, f"/api/v1/submissions/{number}") for number in NUMBERS),
                    ask("ada's token", "/api/v1/submissions/1"),
                    ask("zoë's token", "/api/v1/submissions/4"),
                    ask("zoë's cookie", "/submissions/3", shows=["the sign is wrong", "-42"],
                        holds=["data:image/svg+xml"])],
        "rejudge": [ask("admin's cookie", "/admin/rejudges/1", shows=["2 of 2", "33.33", "50"]),
                    ask("admin's cookie", "/submissions/2", shows=["73.33", WORKER.decode()]),
                    ask("admin's cookie", "/admin/rejudges/2", shows=["0 of 1"]),
                    ask("admin's cookie", "/admin/rejudges/3", status=404)],
        "messages": [ask(f"{name}'s token", "/api/v1/messages")
                     for name in ("admin", "ada", "zoë", "bob")],
        "standings": [ask(who, path) for who in ("visitor", "zoë's token", ADMIN)
                      for path in ("/api/v1/standings", "/standings.csv")] + [
            ask(ADMIN, "/api/v1/standings?view=public"),
            ask(ADMIN, "/api/v1/standings?problem=double")]}


def read(workspace, place, secrets):
    with workspace.serve(place) as server:
        topics = readings(client_of(server.port, secrets, ADMIN))
        pins = {topic: [pin_request(server.port, secrets, step) for step in steps]
                for topic, steps in topics.items()}
    waiting = [12, *NUMBERS[-len(WAITING):]]
    with workspace.serve(place, workers=1) as server:
        admin = client_of(server.port, secrets, ADMIN)
        for number in waiting:
            admin.result(number)
        eventually(lambda: admin.totals()["bob"] == 200)
        steps = [ask(ADMIN, f"/api/v1/submissions/{number}", ignoring=UNSTEADY)
                 for number in waiting]
        steps += [ask(who, "/api/v1/standings") for who in (ADMIN, "visitor")]
        pins["graded"] = [pin_request(server.port, secrets, step) for step in steps]
    for steps in pins.values():
        for step in steps:
            step.pop("shape", None)  # The values say more.
    return {"secrets": secrets, "waiting": waiting, "last": NUMBERS[-1], "steps": pins}


def record(build, release):
    with Workspace(build, release) as workspace, Postgres() as postgres:
        workspace.write("open.yaml", OPEN)
        sites = [History(workspace, place)
                 for place in (["--data", workspace.top / "data"], empty_postgres(postgres))]
        for site in sites:
            site.before_the_freeze()
        freeze = next_second()
        for site in sites:
            site.during_the_freeze()
        for name, text in contest_files(freeze, end=next_second()).items():
            workspace.write(name, text)
            (release / "inputs" / name).write_text(text, encoding="utf-8")
        for site in sites:
            with workspace.serve(site.place):
                pass  # The site notes the time of its freeze.
        store_sqlite(workspace.top / "data/site.db", release / "sqlite.db")
        store_postgres(postgres, sites[1].place, release / "postgres.sql")
        for name in ("sqlite.db", "postgres.sql"):
            require_no_trace(release / name, workspace)
        return {"sqlite.json": read(workspace, restore_sqlite(workspace), sites[0].secrets),
                "postgres.json": read(workspace, restore_postgres(workspace, postgres),
                                      sites[1].secrets)}
