"""The members of the teams, who send their submissions and questions until they get an answer."""

import base64
import io
import itertools
import json
import threading
import time
import zipfile
from concurrent.futures import Future, ThreadPoolExecutor

from .client import CONTEST_API, OWN_API, PAGES, Answer, Client, NoAnswer, basic, bearer
from .ledger import Sending
from .organiser import Logins
from .plan import Errand
from .problems import FILENAME

LANGUAGE = "python3"


def zipped(source: str) -> str:
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as writer:
        writer.writestr(FILENAME, source)
    return base64.b64encode(archive.getvalue()).decode()


def send(client: Client, errand: Errand, text: str) -> Answer:
    if errand.way == "own" and errand.program:
        return client.request(f"{OWN_API}/problems/{errand.problem}/submissions",
                              json.dumps({"filename": FILENAME, "source": text}))
    if errand.way == "own":
        return client.post_form(f"{PAGES}/messages", text=text, problem=errand.problem)
    if errand.program:
        return client.request(f"{CONTEST_API}/submissions", json.dumps({
            "problem_id": errand.problem, "language_id": LANGUAGE, "entry_point": FILENAME,
            "files": [{"data": zipped(text)}]}))
    return client.request(f"{CONTEST_API}/clarifications",
                          json.dumps({"problem_id": errand.problem, "text": text}))


class Contestants:
    def __init__(self, ports: list[int], logins: Logins, start: float) -> None:
        self.ports, self.logins, self.start = ports, logins, start
        self.ledger: list[Sending] = []
        self.pool = ThreadPoolExecutor(64)
        self.stopped = threading.Event()

    def begin(self, errands: list[Errand]) -> list[Future[None]]:
        return [self.pool.submit(self.run, errand) for errand in errands]

    def close(self) -> None:
        self.stopped.set()
        self.pool.shutdown(cancel_futures=True)

    def client_for(self, errand: Errand) -> Client:
        client = Client(self.ports[::-1] if errand.number % 2 else self.ports)
        password = self.logins.passwords[errand.member]
        if errand.way == "basic":
            client.credentials = basic(errand.member, password)
        elif errand.way == "own" and not errand.program:
            client.log_in(errand.member, password)
        else:
            client.credentials = bearer(self.logins.tokens[errand.member])
        return client

    def run(self, errand: Errand) -> None:
        if self.stopped.wait(self.start + errand.time - time.time()):
            return
        client = self.client_for(errand)
        for attempt in itertools.count(1):
            sending = Sending(errand, attempt, time.time())
            self.ledger.append(sending)
            try:
                answer = send(client, errand, sending.text)
            except NoAnswer:
                sending.ended = time.time()
                if attempt == 100 or self.stopped.wait(min(0.1 * attempt, 1)):
                    return
                continue
            sending.ended = time.time()
            if answer.status in (200, 201, 303):
                sending.outcome = "acknowledged"
                sending.id = int(answer.json()["id"]) if errand.program else None
            else:
                sending.outcome, sending.refusal = "refused", f"{answer.status} {answer.text[:300]}"
            return
