"""Benchmarks of `arbitro batch`: its speed on many Python solutions, and its flat memory."""

import json
import os
import random
import subprocess
import threading
import time
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from bench import Bench, duration, resident_peak_mib, row, speed_up

Json = dict[str, Any]

SUM_IN_C = """#include <stdio.h>
int main(void) {
  long total = 0, number;
  while (scanf("%ld", &number) == 1) total += number;
  printf("%ld\\n", total);
}
"""

SUMS_IN_PYTHON = (
    "print(sum(map(int, input().split())) + {error})\n",
    "import sys\ntotal = {error}\nfor word in sys.stdin.read().split():\n    total += int(word)\n"
    "print(total)\n",
    "from collections import Counter\ncounts = Counter(map(int, input().split()))\n"
    "print({error} + sum(value * count for value, count in counts.items()))\n")


class Batch:
    """A running `arbitro batch` whose stdin stays open, so it can be measured between jobs."""

    def __init__(self, bench: Bench) -> None:
        self.process = subprocess.Popen(bench.arbitro("batch"), stdin=subprocess.PIPE,
                                        stdout=subprocess.PIPE, cwd=bench.folder)

    def __enter__(self) -> "Batch":
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        if failure:
            self.process.terminate()
        self.process.communicate()

    def grade(self, jobs: Iterable[Json], count: int) -> Iterator[Json]:
        """Sends `count` jobs, and yields their results as they come."""
        def send() -> None:
            assert self.process.stdin
            for job in jobs:
                self.process.stdin.write(json.dumps(job).encode() + b"\n")
            self.process.stdin.flush()

        sender = threading.Thread(target=send, daemon=True)
        sender.start()
        assert self.process.stdout
        for _ in range(count):
            if not (line := self.process.stdout.readline()):
                raise SystemExit(f"batch ended early, with the status {self.process.wait()}")
            yield json.loads(line)
        sender.join()


def cache_size() -> tuple[int, int]:
    """Returns the number of files and folders in the cache, and their size in bytes."""
    sizes = [path.lstat().st_size for path in Path(os.environ["ARBITRO_CACHE"]).rglob("*")]
    return len(sizes), sum(sizes)


def sum_tests(seed: int, count: int) -> list[Json]:
    chance = random.Random(seed)
    lists = [[chance.randrange(10**6) for _ in range(10)] for _ in range(count)]
    return [{"input": " ".join(map(str, numbers)) + "\n", "output": f"{sum(numbers)}\n"}
            for numbers in lists]


def python_job(number: int, tests: int) -> Json:
    """Returns a job with a source and tests of its own. One source in seven is wrong."""
    source = SUMS_IN_PYTHON[number % len(SUMS_IN_PYTHON)].format(error=int(number % 7 == 0))
    return {"id": number, "filename": "solution.py", "source": f"NUMBER = {number}\n{source}",
            "tests": sum_tests(number, tests)}


def passed_in_pool(bench: Bench, python: str, jobs: list[Json]) -> int:
    """Starts Python for each test with no sandbox, on every core. Returns the number passed."""
    def passed(job: Json) -> int:
        source = bench.write(f"pool/{job['id']}.py", job["source"])
        return sum(subprocess.run([python, source], input=test["input"], capture_output=True,
                                  text=True).stdout.split() == test["output"].split()
                   for test in job["tests"])

    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        return sum(pool.map(passed, jobs))


def bulk(bench: Bench) -> None:
    """`batch` on 1,000 distinct Python solutions with 20 tests each, against a plain pool."""
    count = bench.size or 1000
    # The pool gets the real interpreter, because a version manager's shim would slow it down.
    python = subprocess.check_output(["python3", "-c", "import sys; print(sys.executable)"],
                                     text=True).strip()
    ours = theirs = 0.0
    for turn in range(bench.rounds):
        jobs = [python_job(number, 20) for number in range(turn, count, bench.rounds)]
        lines = bench.write("jobs.jsonl", "".join(json.dumps(job) + "\n" for job in jobs))
        ours += bench.run(bench.arbitro("batch", lines)).wall
        start = time.perf_counter()
        expected = passed_in_pool(bench, python, jobs)
        theirs += time.perf_counter() - start
        passed = sum(test["verdict"] == "AC" for line in bench.printed().splitlines()
                     for test in json.loads(line)["report"]["tests"])
        if passed != expected:
            raise SystemExit(f"batch passed {passed} tests, but the pool passed {expected}")
    speed_up(f"batch, {count} Python solutions of 20 tests", ours, "a plain pool", theirs)


def cheap_job(number: int) -> Json:
    """Returns a job with one test of its own. A tenth have a Python source of their own too."""
    if number % 10 == 1:
        return python_job(number, 1)
    return {"id": number, "filename": "sum.c", "source": SUM_IN_C, "tests": sum_tests(number, 1)}


def flatness(bench: Bench) -> None:
    """The memory and the cache of one `batch`, after 10,000 jobs and after 100,000."""
    count = bench.size or 100_000
    peaks = []
    start = time.perf_counter()
    with Batch(bench) as batch:
        for numbers in range(count // 10), range(count // 10, count):
            for result in batch.grade(map(cheap_job, numbers), len(numbers)):
                if result.get("report", {}).get("verdict") not in ("AC", "WA"):
                    raise SystemExit(f"a job failed: {result}")
            peaks.append(resident_peak_mib(batch.process.pid))
            files, size = cache_size()
            row(f"batch, peak memory after {numbers.stop} jobs", f"{peaks[-1]:.1f} MiB",
                f"cache: {files} files, {size / 2**20:.2f} MiB", f"{peaks[-1] / peaks[0]:.2f}x")
    row("  time for each job", duration((time.perf_counter() - start) / count))
