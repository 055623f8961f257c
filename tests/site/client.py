"""This client visits a site with a cookie, as a browser does, or with a token, as a script does."""

import copy
import html
import http.client
import json
import re
import socket
import time
from dataclasses import dataclass


def eventually(condition, seconds=240):
    """Returns the first true value that `condition` gives."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"still false after {seconds} s")
        time.sleep(0.05)
    return value


@dataclass
class Answer:
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def source(self):
        return self.body.decode(errors="replace")

    @property
    def text(self):
        """Returns the text that the page shows, on one line."""
        return " ".join(html.unescape(re.sub("<[^>]*>", " ", self.source)).split())

    @property
    def json(self):
        return json.loads(self.body)

    def form(self, action):
        """Returns the hidden fields of the last form whose action starts with `action`."""
        source = re.findall(f'<form [^>]*action="{re.escape(action)}.*?</form>', self.source,
                            re.DOTALL)[-1]
        return {name: html.unescape(value) for name, value in
                re.findall('<input name="([^"]*)" value="([^"]*)" type="hidden">', source)}


def multipart(fields):
    """Encodes a form. Each value is text, a file as (name, bytes), or a list of either."""
    body = b""
    for name, values in fields.items():
        for value in values if isinstance(values, list) else [values]:
            filename, content = value if isinstance(value, tuple) else (None, value)
            head = f'--edge\r\nContent-Disposition: form-data; name="{name}"'
            head += "" if filename is None else f'; filename="{filename}"'
            content = content if isinstance(content, bytes) else content.encode()
            body += head.encode() + b"\r\n\r\n" + content + b"\r\n"
    return body + b"--edge--\r\n"


class Client:
    def __init__(self, port, token=None):
        self.port = port
        self.token = token
        self.cookies = {}
        self.contest = None

    def within(self, contest):
        """Returns this same user, for whom a path such as /standings means that contest's."""
        other = copy.copy(self)
        other.contest = contest
        return other

    def address(self, path):
        if self.contest is None:
            return path
        if path.startswith("/api/v1/"):
            return path.replace("/api/v1", f"/api/v1/contests/{self.contest}")
        if path.startswith("/api/icpc/"):
            return path.replace("/api/icpc", f"/api/icpc/contests/{self.contest}")
        return f"/c/{self.contest}{path}"

    def credentials(self):
        if self.token:
            return {"Authorization": f"Bearer {self.token}"}
        return {"Cookie": "; ".join(f"{name}={value}" for name, value in self.cookies.items())}

    def request(self, method, path, body=None, headers=None):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=90)
        try:
            connection.request(method, self.address(path), body,
                               self.credentials() | (headers or {}))
            response = connection.getresponse()
            is_stream = "stream=false" not in path and response.getheader(
                "Content-Type", "").startswith(("text/event-stream", "application/x-ndjson"))
            content = b"" if is_stream else response.read()
            answer = Answer(response.status, response.headers, content)
        finally:
            connection.close()
        for cookie in answer.headers.get_all("Set-Cookie", []):
            name, value = cookie.split(";")[0].split("=")
            self.cookies[name] = value
        return answer

    def get(self, path, headers=None):
        return self.request("GET", path, headers=headers)

    def form_token(self):
        site = self.within(None)
        page = site.get("/login")
        page = site.get("/account") if page.status == 303 else page
        return re.search('name="csrf" value="([^"]*)"', page.source)[1]

    def post(self, path, headers=None, **fields):
        if "csrf" not in fields:
            fields["csrf"] = self.form_token()
        kind = {"Content-Type": "multipart/form-data; boundary=edge"}
        return self.request("POST", path, multipart(fields), kind | (headers or {}))

    def confirm(self, path, warning):
        """Accepts the page that warned of what a form, sent to `path`, would do."""
        assert warning.status == 409, warning.text
        return self.post(path, **warning.form(self.address(path)))

    def send(self, problem, body, query=""):
        return self.request("POST", f"/api/v1/problems/{problem}/submissions{query}",
                            json.dumps(body), {"Content-Type": "application/json"})

    def submit(self, source, problem="double", filename="solution.py", query=""):
        answer = self.send(problem, {"filename": filename, "source": source}, query)
        assert answer.status == 201, answer.source
        return answer.json["id"]

    def state(self, number):
        return self.get(f"/api/v1/submissions/{number}").json

    def result(self, number):
        eventually(lambda: (now := self.state(number))["status"] == "done" and not now["rejudging"])
        return self.state(number)

    def totals(self):
        return {row["user"]: row["total"] for row in self.get("/api/v1/standings").json["rows"]}


class Stream:
    """Collects the events that the server sends to a client."""

    def __init__(self, client):
        self.socket = socket.create_connection(("127.0.0.1", client.port), timeout=90)
        lines = "".join(f"{name}: {value}\r\n" for name, value in client.credentials().items())
        path = client.address("/api/v1/events")
        self.socket.sendall(f"GET {path} HTTP/1.0\r\n{lines}\r\n".encode())
        self.heard = ""
        assert " 200 " in self.until("\r\n\r\n"), self.heard

    def until(self, text):
        """Reads until `text` arrives or the stream ends, and returns all that was received."""
        # The socket never times out, because the server sends comments.
        deadline = time.monotonic() + 240
        while text not in self.heard and (more := self.socket.recv(65536)):
            assert time.monotonic() < deadline, f"no {text!r} in {self.heard!r}"
            self.heard += more.decode()
        return self.heard

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.socket.close()
