"""A benchmark of the standings under a large contest's load."""

import asyncio
import gc
import gzip
import json
import re
import resource
import socket
import time
from collections.abc import Awaitable, Callable

import crowd
from bench import ROOT, Bench, duration, resident_peak_mib, row
from large_site import make_site, served

SECONDS = 60
STREAMS = 1000
PAGES_A_SECOND = 500  # Each open page fetches the standings again about every 2 s.
DOCUMENTS_A_SECOND = 20
SUBMISSIONS_A_SECOND = 2

Connection = tuple[asyncio.StreamReader, asyncio.StreamWriter]


def head_of(method: str, path: str, user: int, length: int = 0) -> bytes:
    token = crowd.token_of(3 + user % (crowd.CONTESTANTS - 1))
    return (f"{method} {path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {length}\r\n"
            f"Accept-Encoding: gzip\r\nAuthorization: Bearer {token}\r\n\r\n").encode()


class Load:
    def __init__(self, port: int) -> None:
        self.port = port
        self.idle: list[Connection] = []

    async def call(self, path: str, user: int, body: bytes = b"") -> bytes:
        reader, writer = (self.idle.pop() if self.idle else
                          await asyncio.open_connection("127.0.0.1", self.port, limit=2**20))
        writer.write(head_of("POST" if body else "GET", path, user, len(body)) + body)
        head = await reader.readuntil(b"\r\n\r\n")
        length = re.search(rb"(?i)content-length: (\d+)", head)
        if not length or not head.startswith(b"HTTP/1.1 20"):
            raise SystemExit(f"{path}: {head!r}")
        answer = await reader.readexactly(int(length[1]))
        self.idle.append((reader, writer))
        return answer

    async def submit(self, number: int) -> bytes:
        source = (ROOT / "reference/castle/solution.cpp").read_text() + f"\nint own = {number};\n"
        body = json.dumps({"filename": "a.cpp", "source": source}).encode()
        return await self.call("/api/v1/problems/castle/submissions", number, body)

    async def text_of(self, path: str) -> str:
        answer = await self.call(path, 0)
        return (gzip.decompress(answer) if answer.startswith(b"\x1f\x8b") else answer).decode()

    async def gauge(self, name: str) -> int:
        text = await self.text_of("/metrics")
        return int(re.findall(rf"^arbitro_{name} (\d+)", text, re.M)[0])


async def at_rate(rate: int, call: Callable[[int], Awaitable[bytes]]) -> list[float]:
    """Starts `call` `rate` times a second for SECONDS, and returns the sorted latencies.

    Each latency is measured from the time at which the request was due, not from when it was sent,
    so that a stall is counted in full.
    """
    async def delay_of(number: int, due: float) -> float:
        await call(number)
        return time.perf_counter() - due

    start = time.perf_counter()
    tasks = []
    for number in range(rate * SECONDS):
        due = start + number / rate
        await asyncio.sleep(due - time.perf_counter())
        tasks.append(asyncio.create_task(delay_of(number, due)))
    return sorted([await task for task in tasks])


async def measure(port: int) -> None:
    load = Load(port)
    # A pause in this client would be measured as server latency. So garbage collection is disabled,
    # and the event streams are read only at the end.
    gc.disable()
    listeners = [socket.create_connection(("127.0.0.1", port)) for _ in range(STREAMS)]
    for user, listener in enumerate(listeners):
        listener.sendall(head_of("GET", "/api/v1/events", user))
    await asyncio.sleep(5)
    delays = await asyncio.gather(
        at_rate(PAGES_A_SECOND, lambda number: load.call("/standings", number)),
        at_rate(DOCUMENTS_A_SECOND, lambda number: load.call("/api/v1/standings", number)),
        at_rate(SUBMISSIONS_A_SECOND, load.submit))
    rows = len(json.loads(await load.text_of("/api/v1/standings"))["rows"])
    streams = await load.gauge("event_streams")
    if (rows, streams) != (crowd.CONTESTANTS, STREAMS):
        raise SystemExit(f"there were {rows} contestants and {streams} streams")
    for name, some in zip(("the standings' page", "the standings as JSON", "submitting"), delays):
        row(f"{name}, {len(some) // SECONDS} a second: p99", duration(some[len(some) * 99 // 100]),
            f"median {duration(some[len(some) // 2])}, worst {duration(some[-1])}")
    left = await load.gauge("jobs_waiting") + await load.gauge("jobs_running")
    events = sum(listener.recv(2**20).count(b"event: ") for listener in listeners)
    row("graded meanwhile", str(SUBMISSIONS_A_SECOND * SECONDS - left), f"{events} events")
    for listener in listeners:
        listener.close()
    gc.enable()


def serving(bench: Bench) -> None:
    """A contest of 2,000 with 1,000 streams, while grading, on a site of 20,000 users."""
    max_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (max_files, max_files))
    make_site(bench, "site", crowd.FULL)
    start = time.perf_counter()
    with served(bench, "site") as (server, port):
        row("starting the site", duration(time.perf_counter() - start))
        start = time.perf_counter()
        asyncio.run(Load(port).call("/standings", 0))
        row("the first request for the standings", duration(time.perf_counter() - start))
        asyncio.run(measure(port))
        row("the server's peak, with its workers", f"{resident_peak_mib(server):.0f} MiB")
