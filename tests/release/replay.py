"""Performs a recorded command or request, both when it is recorded and when it is tested."""

import hashlib
import html
import json
import shlex

from client import Client
from comparison import shape_changes, shape_of, value_changes


class Terminal:
    """In a command, `{url}` and the like stand for what an earlier one printed under that key."""

    def __init__(self, workspace, **known):
        self.workspace = workspace
        self.known = known

    def perform(self, step):
        words = [word.format(**self.known) for word in shlex.split(step["command"])]
        if step.get("lasting"):
            status, value = 0, self.workspace.enter_context(self.workspace.launch(*words)).greeting
        else:
            done = self.workspace.run(*words, "--json", **step.get("environment", {}))
            assert done.stdout, done.stderr
            status, value = done.returncode, json.loads(done.stdout)
        self.known |= value
        return {"status": status, "shape": shape_of(value), "value": value,
                "text": html.unescape(value.get("svg", ""))}


def client_of(port, secrets, who):
    """`who` is "visitor", or a key of `secrets` such as "ada's token" or "ada's cookie"."""
    if who.endswith("token"):
        return Client(port, secrets[who])
    client = Client(port)
    client.cookies = {} if who == "visitor" else dict(secrets[who])
    return client


def request(port, secrets, step):
    client = client_of(port, secrets, step["as"])
    method, path = step["request"].split()
    if "form" in step:
        answer = client.post(path, **step["form"])
    else:
        body = json.dumps(step["body"]) if "body" in step else None
        answer = client.request(method, path, body, step.get("headers"))
    seen = {"status": answer.status, "type": answer.headers.get_content_type(),
            "headers": [name for name in ("ETag", "Location", "Retry-After")
                        if name in answer.headers],
            "sha256": hashlib.sha256(answer.body).hexdigest(), "text": answer.text,
            "source": answer.source}
    if seen["type"] == "application/json" and answer.body:
        seen |= {"shape": shape_of(answer.json), "value": answer.json}
    return seen


def changes(step, seen):
    """Lists how what was seen falls short of what the step pins."""
    found = [f"{key}: was {step[key]!r}, is {seen[key]!r}" for key in ("status", "type", "sha256")
             if key in step and step[key] != seen[key]]
    found += shape_changes(step.get("shape", {}), seen.get("shape", {}))
    found += shape_changes({path: kind for path, kind in step.get("shape_if_any", {}).items()
                            if path.split("[]")[0] + "[]" in seen["shape"]}, seen.get("shape", {}))
    if "value" in step:
        found += value_changes(step["value"], seen.get("value"))
    for key, place in (("shows", "text"), ("holds", "source"), ("answer_headers", "headers")):
        found += [f"{part!r} is missing" for part in step.get(key, []) if part not in seen[place]]
    return found
