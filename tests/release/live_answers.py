"""The answers of the API that take more than one request to bring about."""

import json
import re

from client import Stream
from comparison import shape_of
from replay import client_of, request


def event_shapes(workspace, port, secrets):
    """The site must have a worker."""
    admin = client_of(port, secrets, "admin's cookie")
    shapes = {}
    with Stream(admin) as stream:
        def hear(name, sign=""):
            pattern = rf"event: {name}\ndata: (.*{sign}.*)\n"
            while not (found := re.search(pattern, stream.heard)):
                # The server's comments would keep a silent stream open for ever.
                assert stream.heard.count("\n:") < 4, f"no {name} in {stream.heard!r}"
                more = stream.socket.recv(65536)
                assert more, f"no {name} in {stream.heard!r}"
                stream.heard += more.decode()
            shapes[name] = shape_of(json.loads(found[1]))

        admin.post("/admin/messages/2/answer", text="Yes.")
        hear("message")
        client_of(port, secrets, "ada's token").submit("print(2 * int(input()))\n")
        hear("submission", '"verdict"')
        admin.post("/admin/submissions/1/rejudge")
        hear("queue")
        admin.post("/admin/freeze?to=off")
        hear("standings")
        workspace.write("lists/statement.md", "Write each number twice.\n")
        admin.post("/admin/problems/lists/reload")
        hear("problems")
    return shapes


def status_when_unchanged(port, secrets):
    visitor = client_of(port, secrets, "visitor")
    tag = visitor.get("/api/v1/standings").headers["ETag"]
    return visitor.get("/api/v1/standings", {"If-None-Match": tag}).status


def metrics(port, secrets):
    text = client_of(port, secrets, "visitor").get("/metrics").source
    return dict(re.findall(r"^# TYPE (\S+) (\S+)$", text, re.MULTILINE))


def outage(port, secrets, postgres):
    postgres.crash()
    steps = [{"as": "visitor", "request": "GET /healthz"},
             {"as": "ada's token", "request": "POST /api/v1/problems/double/submissions",
              "body": {"filename": "a.py", "source": "print(0)"}}]
    answers = {step["request"]: request(port, secrets, step) for step in steps}
    return {name: {"status": seen["status"], "shape": seen["shape"],
                   "code": seen["value"]["error"]["code"]} for name, seen in answers.items()}
