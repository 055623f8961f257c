"""One user's HTTP client, which knows both servers of the site."""

import base64
import http.client
import json
import re
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlencode

CONTEST = "finals"
PAGES = f"/c/{CONTEST}"
OWN_API = f"/api/v1/contests/{CONTEST}"
CONTEST_API = f"/api/icpc/contests/{CONTEST}"


class NoAnswer(Exception):
    """The connection broke or the server failed, so the request may or may not have been done."""


@dataclass
class Answer:
    status: int
    text: str

    def json(self) -> Any:
        return json.loads(self.text)


def bearer(token: str) -> dict[str, str]:
    return {"Authorization": f"Bearer {token}"}


def basic(name: str, password: str) -> dict[str, str]:
    return {"Authorization": "Basic " + base64.b64encode(f"{name}:{password}".encode()).decode()}


@dataclass
class Client:
    """Uses the first of its ports, and turns to the next whenever it gets no answer."""

    ports: list[int]
    credentials: dict[str, str] = field(default_factory=dict)
    cookies: dict[str, str] = field(default_factory=dict)

    def turn(self) -> None:
        self.ports = self.ports[1:] + self.ports[:1]

    def request(self, path: str, body: str | None = None, kind: str = "application/json") -> Answer:
        """Sends one GET, or one POST if there is a body."""
        headers = self.credentials | ({} if body is None else {"Content-Type": kind})
        if self.cookies:
            headers["Cookie"] = "; ".join(map("=".join, self.cookies.items()))
        connection = http.client.HTTPConnection("127.0.0.1", self.ports[0], timeout=30)
        try:
            connection.request("GET" if body is None else "POST", path, body, headers)
            response = connection.getresponse()
            answer = Answer(response.status, response.read().decode("utf-8-sig"))
        except (OSError, http.client.HTTPException) as error:
            self.turn()
            raise NoAnswer(f"{path}: {error!r}") from error
        finally:
            connection.close()
        if answer.status == 503:
            self.turn()
            raise NoAnswer(f"{path}: {answer.text}")
        for cookie in response.headers.get_all("Set-Cookie", []):
            name, value = cookie.split(";")[0].split("=")
            self.cookies[name] = value
        return answer

    def get(self, path: str) -> Answer:
        return until_answered(lambda: self.request(path), 200)

    def post_form(self, path: str, **fields: str) -> Answer:
        page = self.get("/login" if path == "/login" else "/account").text
        token = re.findall('name="csrf" value="([^"]*)"', page)[0]
        return self.request(path, urlencode(fields | {"csrf": token}),
                            "application/x-www-form-urlencoded")

    def log_in(self, name: str, password: str) -> None:
        until_answered(lambda: self.post_form("/login", name=name, password=password), 303)


def until_answered(send: Callable[[], Answer], *statuses: int) -> Answer:
    """Repeats a request for up to a minute, and fails unless it gets one of these statuses."""
    deadline = time.monotonic() + 60
    while True:
        try:
            answer = send()
        except NoAnswer:
            if time.monotonic() > deadline:
                raise
            time.sleep(0.2)
            continue
        if answer.status not in statuses:
            raise RuntimeError(f"a request got status {answer.status}: {answer.text[:3000]}")
        return answer
