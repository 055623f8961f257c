"""The site's database, servers and workers, and the faults that strike them.

Only the main thread may start a process, because each is killed when the thread that started it
ends. That is what removes them if this program is itself killed.
"""

import json
import os
import signal
import subprocess
import time
from collections import Counter
from collections.abc import Callable
from contextlib import ExitStack

from bench import Bench
from tests.site.postgres import PASSWORD, Postgres

from .ledger import MARK
from .plan import DATABASE, SERVERS, WORKERS, Fault
from .proxy import Exchange, Proxy

STORED_SUBMISSION = Exchange(MARK.encode(), b"COMMIT\0")
SAVED_RESULT = Exchange(b'"verdict"', b"COMMIT\0")
ACCEPTED_POST = Exchange(b"POST /api/", b"HTTP/1.1 20")


class Node:
    """A server or a worker. It reaches the database through `link`, and is reached by `front`."""

    def __init__(self, bench: Bench, name: str, link: Proxy, front: Proxy | None) -> None:
        self.bench, self.name, self.link, self.front = bench, name, link, front
        self.greeting = bench.folder / f"{name}.json"
        self.log = bench.folder / f"{name}.log"
        self.process: subprocess.Popen[bytes] | None = None
        self.is_ready = False
        self.next_start = 0.0

    def start(self) -> None:
        words = ["serve", "--port=0", "--workers=0"] if self.front else ["worker", "--workers=1"]
        environment = os.environ | {
            "ARBITRO_CACHE": str(self.bench.folder / f"{self.name}-cache"),
            "ARBITRO_DB": f"postgresql://arbitro:{PASSWORD}@127.0.0.1:{self.link.port}/postgres"}
        with open(self.greeting, "wb") as greeting, open(self.log, "ab") as log:
            self.process = subprocess.Popen(
                ["setpriv", "--pdeathsig=KILL", *self.bench.arbitro(*words, "--json")],
                cwd=self.bench.folder, env=environment, stdin=subprocess.DEVNULL, stdout=greeting,
                stderr=log, start_new_session=True)

    def read_greeting(self) -> None:
        text = self.greeting.read_text()
        if text.endswith("\n}\n") and "error" not in (greeting := json.loads(text)):
            self.is_ready = True
            if self.front:
                self.front.target = int(greeting["url"].rstrip("/").rsplit(":", 1)[1])

    def stop(self, how: signal.Signals, outage: float = 0) -> None:
        if self.front:
            self.front.target = None  # Another program may get the port.
        if self.process:
            self.process.send_signal(how)
            try:
                self.process.wait(15)
            except subprocess.TimeoutExpired:
                self.process.kill()
                self.process.wait()
        self.process, self.is_ready = None, False
        self.next_start = time.monotonic() + outage

    def last_words(self) -> str:
        return self.log.read_text(errors="replace")[-500:] + self.greeting.read_text()[-500:]


class Cluster:
    """Restarts what has died, as a service manager would, for as long as run_until() runs."""

    def __init__(self, bench: Bench, stack: ExitStack) -> None:
        # A kill loses nothing that the kernel holds, and fsync would add seconds to each recovery.
        self.postgres: Postgres = stack.enter_context(Postgres(fsync=False))
        self.proxies: dict[str, Proxy] = {}
        self.nodes: dict[str, Node] = {}
        self.kills: Counter[str] = Counter()
        self.crashes: list[str] = []
        for name in (*SERVERS, *WORKERS):
            link = Proxy(STORED_SUBMISSION if name in SERVERS else SAVED_RESULT,
                         self.postgres.socket)
            self.proxies[name] = stack.enter_context(link)
            front = stack.enter_context(Proxy(ACCEPTED_POST)) if name in SERVERS else None
            if front:
                self.proxies[f"clients of {name}"] = front
            self.nodes[name] = Node(bench, name, link, front)
            stack.callback(self.nodes[name].stop, signal.SIGTERM)
        self.ports = [node.front.port for node in self.nodes.values() if node.front]

    def tend(self, node: Node) -> None:
        if node.process is None:
            if time.monotonic() >= node.next_start:
                node.start()
        elif (status := node.process.poll()) is not None:
            # A process that finds no database when it starts may give up, but no other may end.
            if node.is_ready or status < 0:
                self.crashes.append(f"{node.name} ended with {status}: {node.last_words()}")
            node.stop(signal.SIGKILL, outage=0.2)
        elif not node.is_ready:
            node.read_greeting()

    def run_until(self, condition: Callable[[], bool], seconds: float, pause: float = 0.02) -> bool:
        """Returns whether the condition came to hold in time."""
        deadline = time.monotonic() + seconds
        while True:
            for node in self.nodes.values():
                self.tend(node)
            if condition():
                return True
            if time.monotonic() > deadline:
                return False
            time.sleep(pause)

    def run_to(self, moment: float) -> None:
        self.run_until(lambda: False, moment - time.time())

    def await_nodes(self, *names: str) -> None:
        for node in (self.nodes[name] for name in names):
            if not self.run_until(lambda: node.is_ready, 120):
                raise SystemExit(f"{node.name} does not start: {node.last_words()}")

    def strike(self, fault: Fault) -> None:
        if fault.kind == "cut":
            self.proxies[fault.victim].cut()
        elif fault.kind == "lose":
            self.proxies[fault.victim].lose_an_answer()
        elif fault.victim == DATABASE:
            self.postgres.kill()
            self.run_to(time.time() + fault.outage)
            self.postgres.start()
        else:
            self.await_nodes(fault.victim)
            self.nodes[fault.victim].stop(signal.SIGKILL, fault.outage)
        if fault.kind == "kill":
            self.kills[fault.victim.split("-")[0]] += 1
