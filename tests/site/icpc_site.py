"""A site for the tests of the Contest API, and a client that follows an event feed."""

import base64
import json
import socket
import time

from client import Client
from harness import SiteTest, moment, zip_of

BASE = "/api/icpc/contests/main"
COLLECTIONS = ("judgement-types", "languages", "problems", "groups", "organizations", "teams",
               "submissions", "judgements", "runs", "clarifications", "awards")
REFERENCES = {"organization_id": "organizations", "group_ids": "groups", "team_id": "teams",
              "team_ids": "teams", "from_team_id": "teams", "to_team_ids": "teams",
              "problem_id": "problems", "language_id": "languages", "submission_id": "submissions",
              "judgement_id": "judgements", "judgement_type_id": "judgement-types",
              "reply_to_id": "clarifications"}


class BasicClient(Client):
    def __init__(self, port, name, password):
        super().__init__(port)
        self.login = base64.b64encode(f"{name}:{password}".encode()).decode()

    def credentials(self):
        return {"Authorization": f"Basic {self.login}"}


def write(client, path, body, method="POST", headers=None):
    return client.request(method, BASE + path, json.dumps(body), headers)


def submission_of(source, problem="double", filename="solution.py", language="python3"):
    data = base64.b64encode(zip_of({filename: source})).decode()
    return {"problem_id": problem, "language_id": language, "files": [{"data": data}]}


def objects_of(client):
    """Returns all that the endpoints give, by type and id."""
    objects = {(kind, one["id"]): one for kind in COLLECTIONS
               for one in client.get(f"{BASE}/{kind}").json}
    return objects | {("contest", None): client.get(BASE).json,
                      ("state", None): client.get(f"{BASE}/state").json}


class Follower:
    """Applies a feed's events, and checks after each that every reference leads somewhere."""

    def __init__(self):
        self.objects = {}
        self.events = []
        self.token = None
        self.socket = self.lines = None

    def apply(self, event):
        self.events.append(event)
        self.token = event.get("token", self.token)
        if event["data"] is None:
            self.objects.pop((event["type"], event["id"]), None)
        else:
            self.objects[event["type"], event["id"]] = event["data"]
        for one in self.objects.values():
            for key in REFERENCES.keys() & one.keys():
                targets = one[key] if isinstance(one[key], list) else [one[key]]
                assert all(target is None or (REFERENCES[key], target) in self.objects
                           for target in targets), (event, one)

    def address(self, stream):
        since = f"&since_token={self.token}" if self.token else ""
        return f"{BASE}/event-feed?stream={stream}{since}"

    def catch_up(self, client):
        """Reads what has happened since the last token, and returns those events."""
        answer = client.get(self.address("false"))
        assert answer.status == 200, answer.source
        known = len(self.events)
        for line in answer.source.splitlines():
            self.apply(json.loads(line))
        return self.events[known:]

    def connect(self, client):
        self.socket = socket.create_connection(("127.0.0.1", client.port), timeout=90)
        head = "".join(f"{name}: {value}\r\n" for name, value in client.credentials().items())
        self.socket.sendall(f"GET {self.address('true')} HTTP/1.0\r\n{head}\r\n".encode())
        self.lines = self.socket.makefile("rb")
        assert b" 200 " in self.lines.readline()
        while self.lines.readline().strip():
            pass
        return self

    def until(self, condition):
        """Follows the open feed until its objects meet the condition. Returns False if it ends."""
        deadline = time.monotonic() + 120
        while not condition(self.objects):
            assert time.monotonic() < deadline, self.objects
            if not (line := self.lines.readline()).endswith(b"\n"):
                return False
            if line.strip():
                self.apply(json.loads(line))
        return True

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.lines.close()
        self.socket.close()


class IcpcSite(SiteTest):
    def start(self, *options, **settings):
        self.settings = {"start": moment(-3600), "end": moment(3600), "scoring": "icpc"} | settings
        self.configure(**self.settings)
        self.serve(*options)
        self.admin = self.basic("admin")

    def change(self, **settings):
        self.settings |= settings
        self.configure(**self.settings)
        self.arbitro("contest", "add", "contest.yaml", *self.place)

    def basic(self, name):
        return BasicClient(self.port, name, self.password_of(name))

    def team(self, name, member, *options):
        """Puts the user in the team, and returns their client."""
        client = self.basic(member)
        self.arbitro("contest", "enrol", "main", member, "--team", name, *options, *self.place)
        return client

    def judged(self, client, source, **details):
        answer = write(client, "/submissions", submission_of(source, **details))
        self.assertEqual(answer.status, 201, answer.source)
        self.await_result(answer.json["id"])
        return answer.json["id"]

    def await_result(self, number):
        if not hasattr(self, "inspector"):
            self.inspector = self.script_of("admin")
        self.inspector.result(number)

    def thaw(self):
        return write(self.admin, "", {"id": "main", "scoreboard_thaw_time": moment(0)}, "PATCH")
