"""Helpers shared by the benchmarks: a scratch folder, and timing of commands in alternation."""

import os
import re
import statistics
import subprocess
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ARBITRO = ROOT / "build/bin/arbitro"
CXX = ["g++", "-std=gnu++20", "-O2", "-pipe", "-static", "-pthread", "-DEVAL", "-DONLINE_JUDGE"]

Command = Sequence[str | Path]


@dataclass
class Cost:
    wall: float
    cpu: float


@dataclass
class Bench:
    folder: Path
    rounds: int
    options: list[str]
    puzzles: list[Path]
    size: int | None = None

    def write(self, name: str, text: str) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def problem(self, name: str, tests: Sequence[tuple[str, str]], settings: str = "") -> str:
        """Writes a problem with these (input, answer) pairs as tests, and returns its name."""
        self.write(f"{name}/problem.yaml", "format: 1\n" + settings)
        for number, (given, answer) in enumerate(tests):
            self.write(f"{name}/testcases/{number}.in", given)
            self.write(f"{name}/testcases/{number}.ans", answer)
        return name

    def arbitro(self, *arguments: str | Path) -> Command:
        return [ARBITRO, *arguments, *self.options]

    def run(self, command: Command, stdin: Path | None = None, ok: Sequence[int] = (0,)) -> Cost:
        """Runs a command, saving its output in the file `stdout`, and returns the time it took.

        An exit status that is not in `ok` aborts the benchmark.
        """
        with (open(stdin or os.devnull, "rb") as given, open(self.folder / "stdout", "wb") as out,
              open(self.folder / "stderr", "wb") as errors):
            start = time.perf_counter()
            child = subprocess.Popen(command, stdin=given, stdout=out, stderr=errors,
                                     cwd=self.folder)
            _, status, usage = os.wait4(child.pid, 0)
            wall = time.perf_counter() - start
        child.returncode = os.waitstatus_to_exitcode(status)
        if child.returncode not in ok:
            said = (self.folder / "stderr").read_text() + self.printed()
            raise SystemExit(f"{command} exited with {child.returncode}:\n{said[:2000]}")
        return Cost(wall, usage.ru_utime + usage.ru_stime)

    def printed(self) -> str:
        return (self.folder / "stdout").read_text()

    def peak_mib(self, command: Command) -> float:
        """Runs a command and returns its peak resident memory in MiB.

        GNU time takes the measurement, because a direct child would inherit Python's own peak.
        """
        self.run(["/usr/bin/time", "-f", "%M", "-o", "peak", *command])
        return int((self.folder / "peak").read_text()) / 1024

    def medians(self, contenders: Mapping[str, Callable[[], float]],
                times: int = 1) -> dict[str, float]:
        """Returns the median measurement of each contender.

        Every round measures each contender once, in turn. There are `self.rounds * times` rounds,
        after one warm-up round that is discarded.
        """
        samples: dict[str, list[float]] = {name: [] for name in contenders}
        for _ in range(self.rounds * times + 1):
            for name, measure in contenders.items():
                samples[name].append(measure())
        return {name: statistics.median(values[1:]) for name, values in samples.items()}

    def wall_of(self, command: Command) -> Callable[[], float]:
        return lambda: self.run(command).wall


def resident_peak_mib(process: int) -> float:
    """Returns a process's peak resident memory in MiB, excluding children; 0 once it has exited."""
    found = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process}/status").read_text())
    return int(found[1]) / 1024 if found else 0


def duration(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 1 else f"{seconds * 1000:.3g} ms"


def row(work: str, figure: str, against: str = "", ratio: str = "") -> None:
    print(f"{work:<46} {figure:>10}   {against:<32} {ratio}".rstrip(), flush=True)


def share(work: str, ours: float, peer: str, theirs: float) -> None:
    row(work, duration(ours), f"{peer} {duration(theirs)}", f"{ours / theirs:.2f}x the time")


def speed_up(work: str, ours: float, peer: str, theirs: float) -> None:
    row(work, duration(ours), f"{peer} {duration(theirs)}", f"{theirs / ours:.2f}x faster")
