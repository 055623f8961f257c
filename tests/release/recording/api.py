"""Records what the API answers, under each of the contest files."""

import json
import re
from pathlib import Path

import yaml

import live_answers
from postgres import Postgres
from recording.pins import ask, pin_request, require_substance
from stored_sites import restore_postgres, restore_sqlite
from workspace import Workspace

DESCRIPTION = Path(__file__).resolve().parents[3] / "docs/openapi.yaml"
ADMIN, ADA = "admin's token", "ada's token"
PYTHON = {"filename": "a.py", "source": "print(0)\n"}


def send(who, status, body=PYTHON, problem="double"):
    return ask(who, f"POST /api/v1/problems/{problem}/submissions", body=body, status=status)


API = {
    "contest.yaml": [
        ask("visitor", "/healthz"),
        ask("visitor", "/api/v1/contest"), ask(ADA, "/api/v1/contest"),
        ask(ADA, "/api/v1/problems"), ask(ADA, "/api/v1/problems/double"),
        ask(ADA, "/api/v1/problems/none", status=404),
        ask(ADMIN, "/api/v1/submissions?problem=double&verdict=WA&user=ada"),
        ask(ADMIN, "/api/v1/submissions?before=3"),
        ask(ADA, "/api/v1/submissions?verdict=none", status=400),
        *(ask(ADMIN, f"/api/v1/submissions/{number}") for number in (2, 4, 6, 11, 17)),
        ask(ADA, "/api/v1/submissions/3", status=404),
        ask("visitor", "/api/v1/standings"),
        ask("visitor", "/api/v1/standings?problem=none", status=404),
        ask(ADMIN, "/api/v1/messages"),
        ask(ADA, "/api/v1/none", status=404),
        *(ask("visitor", f"/api/v1/{path}", status=401, headers={"Authorization": "Bearer wrong"})
          for path in ("contest", "problems", "problems/double", "submissions", "submissions/1",
                       "standings", "messages", "events")),
        send(ADA, 201),
        send(ADA, 201, {"filename": "a.txt", "base64": "cHJpbnQoMCk=", "language": "python"}),
        send(ADA, 201, {"files": [PYTHON, {"filename": "b.py", "source": "pass"}]}),
        send(ADA, 400, {"filename": "a.py"}),
        send(ADA, 400, PYTHON | {"language": "cpp"}),
        send("visitor", 401), send(ADA, 404, problem="none")],
    "future.yaml": [
        ask(ADA, "/api/v1/contest"), ask(ADA, "/api/v1/problems"),
        ask(ADA, "/api/v1/problems/double", status=403), send(ADA, 403)],
    "open.yaml": [ask(ADA, "/api/v1/contest"), ask("visitor", "/api/v1/standings")],
    "fastest.yaml": [ask(ADMIN, "/api/v1/standings"), ask(ADA, "/api/v1/standings", status=403),
                     send(ADA, 403)]}

# The stored site has its own list of languages, so the file's list is read on an empty one.
EVERY_KEY = {
    "stored": [
        ask(ADA, "/api/v1/contest"), ask(ADA, "/api/v1/standings"), ask(ADMIN, "/api/v1/standings"),
        ask("visitor", "/api/v1/standings", status=401),
        ask("visitor", "POST /register", status=303,
            form={"name": "new", "display_name": "New", "password": "a long password"}),
        send("idle's token", 413, {"filename": "a.py", "source": "#" * 1025}),
        send("idle's token", 201), send("idle's token", 429)],
    "empty": [ask("visitor", "/api/v1/contest"), ask("visitor", "/api/v1/problems")]}


def require_every_route(steps):
    for path, methods in yaml.safe_load(DESCRIPTION.read_text())["paths"].items():
        for method in methods if path not in ("/metrics", "/api/v1/events") else ():
            pattern = re.compile(f"{method.upper()} {re.sub('{.*?}', '[^/]+', path)}([?].*)?")
            shapes = [step["shape"] for step in steps
                      if step["status"] < 300 and pattern.fullmatch(step["request"])]
            assert shapes, f"{path} is not pinned"
            require_substance(path, shapes)


def record(build, release):
    secrets = json.loads((release / "sqlite.json").read_text())["secrets"]
    with Workspace(build, release) as workspace, Postgres() as postgres:
        def pin(contest, place, steps):
            with workspace.serve(place, contest) as server:
                return [pin_request(server.port, secrets, step) for step in steps]

        api = {"requests": {contest: pin(contest, restore_sqlite(workspace), steps)
                            for contest, steps in API.items()}}
        require_every_route(sum(api["requests"].values(), []))
        places = {"stored": restore_sqlite(workspace), "empty": ["--data", "empty"]}
        every_key = {name: pin("every-key.yaml", places[name], steps)
                     for name, steps in EVERY_KEY.items()}
        with workspace.serve(restore_sqlite(workspace), workers=1) as server:
            api["metrics"] = live_answers.metrics(server.port, secrets)
            api["events"] = live_answers.event_shapes(workspace, server.port, secrets)
        secrets = json.loads((release / "postgres.json").read_text())["secrets"]
        with workspace.serve(restore_postgres(workspace, postgres)) as server:
            api["outage"] = live_answers.outage(server.port, secrets, postgres)
    return {"api.json": api, "every-key.json": every_key}
