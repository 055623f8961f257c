"""A soak test: one `arbitro batch` makes runs that cover every verdict, in C, Python and Java.

The jobs are sent in ten stages, and the host is kept busy during two of them. The test fails on a
wrong verdict, on anything that grows from stage to stage, and on anything left behind.
"""

import contextlib
import ctypes
import itertools
import os
import random
import subprocess
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from batches import Batch, Json, cheap_job
from bench import Bench, duration, row

STAGES = 10
BUSY_STAGES = (4, 5)
TESTS_IN_JOB = 25
PR_SET_CHILD_SUBREAPER = 36

# Each program reads the name of an action, does it, and prints the name.
IN_C = """#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
int main(void) {
  static volatile char memory[64 << 20];
  char deed[16];
  if (scanf("%15s", deed) != 1 || !strcmp(deed, "exit")) return 1;
  if (!strcmp(deed, "abort")) abort();
  if (!strcmp(deed, "spin")) for (;;);
  if (!strcmp(deed, "sleep")) sleep(60);
  if (!strcmp(deed, "flood")) for (;;) puts(deed);
  if (!strcmp(deed, "hoard")) for (size_t i = 0; i < sizeof memory; i += 4096) memory[i] = 1;
  if (!strcmp(deed, "litter")) {
    if (access("litter", F_OK) == 0) return 1;
    fputs(deed, fopen("litter", "w"));
  }
  if (!strcmp(deed, "daemon") && fork() == 0) sleep(60);
  puts(deed);
}
"""

IN_PYTHON = """import os, sys, time
deed = input()
if deed == "exit": sys.exit(1)
if deed == "abort": raise ValueError(deed)
while deed == "spin": pass
if deed == "sleep": time.sleep(60)
while deed == "flood": print(deed * 1000)
if deed == "hoard": memory = b"x" * (256 << 20)
if deed == "litter": open("litter", "x").write(deed)
if deed == "daemon" and os.fork() == 0: time.sleep(60)
print(deed)
"""

IN_JAVA = """import java.nio.file.*;
public class Main {
  public static void main(String[] arguments) throws Exception {
    String deed = new java.util.Scanner(System.in).next();
    if (deed.equals("exit")) System.exit(1);
    if (deed.equals("abort")) throw new IllegalStateException(deed);
    while (deed.equals("spin")) {}
    if (deed.equals("sleep")) Thread.sleep(60000);
    while (deed.equals("flood") && !System.out.checkError()) System.out.println(deed.repeat(1000));
    if (deed.equals("hoard")) System.out.println(new long[1 << 27].length);
    if (deed.equals("litter")) Files.createFile(Paths.get("litter"));
    System.out.println(deed);
  }
}
"""

CHECKER = """#include <stdio.h>
#include <stdlib.h>
int main(int count, char** files) {
  int first = fgetc(fopen(files[2], "r"));
  if (first == 'j') abort();
  if (first == 'p') fputs("points 0.5", stderr);
  return first == 'p' ? 7 : first == 'w';
}
"""

# Maps each action to its verdict and its weight in the random choice. The slow ones are rare.
DEEDS = {"right": ("AC", 3000), "litter": ("AC", 1000), "daemon": ("AC", 500),
         "wrong": ("WA", 2000), "partial": ("PA", 1000), "abort": ("RTE", 800),
         "exit": ("RTE", 800), "hoard": ("MLE", 250), "flood": ("OLE", 600), "spin": ("TLE", 40),
         "sleep": ("TLE", 2)}


@dataclass
class Language:
    filename: str
    source: str
    comment: str
    limits: Json
    weight: int  # In the random choice of a job's language.
    new_sources: float  # The share of jobs whose source has not been seen before.


LANGUAGES = [
    Language("deeds.c", IN_C, "//", {"time": "100ms", "memory": 16}, 550, 0.02),
    Language("deeds.py", IN_PYTHON, "#", {"time": "150ms", "memory": 32}, 446, 1),
    Language("Main.java", IN_JAVA, "//", {"time": "1s", "memory": 64}, 4, 0.3)]


@dataclass
class Trial:
    """A job, and the verdicts of its tests. If it should not compile, there is just "CE"."""
    job: Json
    verdicts: list[str]


def make_trial(chance: random.Random, language: Language, deeds: list[str],
               kind: str) -> Trial:
    """`kind` is "plain", "checked" (by a checker), "lazy" (stops at a failure) or "broken"."""
    job: Json = {"filename": language.filename, "source": language.source,
                 "limits": language.limits | {"output": "64 KiB"}}
    if chance.random() < language.new_sources:
        job["source"] += f"{language.comment} {chance.random()}\n"
    verdicts = [DEEDS[deed][0] for deed in deeds]
    if kind == "checked":
        job["checker"] = {"filename": "checker.c", "source": CHECKER}
        # This comes last, because a judge error skips the later tests.
        deeds, verdicts = [*deeds, "jam"], [*verdicts, "JE"]
    else:
        verdicts = ["WA" if verdict == "PA" else verdict for verdict in verdicts]
    job["tests"] = [{"input": f"{deed}\n", "output": deed if verdict == "AC" else ""}
                    for deed, verdict in zip(deeds, verdicts)]
    if kind == "lazy":
        job["scoring"] = "min"
        run = len(list(itertools.takewhile("AC".__eq__, verdicts))) + 1
        verdicts[run:] = ["SKIP"] * len(verdicts[run:])
    if kind == "broken":
        job["source"] += ")"
        verdicts = ["CE"]
    return Trial(job, verdicts)


def first_trials(chance: random.Random) -> list[Trial]:
    """Returns every verdict in every language, so that even a small soak has them all."""
    return [make_trial(chance, language, list(DEEDS), kind)
            for language in LANGUAGES for kind in ("checked", "lazy", "broken")]


def random_trials(chance: random.Random, runs: int) -> Iterator[Trial]:
    while runs > 0:
        language, = chance.choices(LANGUAGES, [one.weight for one in LANGUAGES])
        kind, = chance.choices(["plain", "checked", "lazy", "broken"], [80, 10, 8, 2])
        deeds = chance.choices(list(DEEDS), [odds for _, odds in DEEDS.values()], k=TESTS_IN_JOB)
        trial = make_trial(chance, language, deeds, kind)
        runs -= sum(verdict not in ("SKIP", "CE") for verdict in trial.verdicts)
        yield trial


def count_wrong_verdicts(batch: Batch, trials: list[Trial], tally: dict[str, Counter[str]]) -> int:
    """Grades the trials, adds their verdicts to `tally`, and prints each wrong one."""
    wrong = 0
    jobs = (trial.job | {"id": number} for number, trial in enumerate(trials))
    for result in batch.grade(jobs, len(trials)):
        if "error" in result:
            raise SystemExit(f"a job failed: {result}")
        trial, report = trials[result["id"]], result["report"]
        tests = report["tests"] if report["compile"]["ok"] else [report]
        tally.setdefault(report["language"], Counter()).update(test["verdict"] for test in tests)
        for expected, test in itertools.zip_longest(trial.verdicts, tests):
            if not test or test["verdict"] != expected:
                wrong += 1
                print(f"  {trial.job['filename']} should get {expected}: {test}")
    return wrong


@contextlib.contextmanager
def busy_host() -> Iterator[None]:
    """Keeps every core busy with a process that competes with the judge."""
    spinners = [subprocess.Popen(["sha256sum", "/dev/zero"]) for _ in os.sched_getaffinity(0)]
    try:
        yield
    finally:
        for spinner in spinners:
            spinner.kill()
            spinner.wait()


def descendants(process: int) -> list[int]:
    children = [int(child) for path in Path(f"/proc/{process}/task").glob("*/children")
                for child in path.read_text().split()]
    return children + [one for child in children for one in descendants(child)]


def cgroups_of_judges() -> set[str]:
    return {path for path, _, _ in os.walk("/sys/fs/cgroup") if "arbitro" in path}


def temporary_files() -> set[str]:
    scratch = Path(os.environ["ARBITRO_CACHE"]).glob("*/scratch/**/*")
    return {str(path) for path in [*scratch, *Path(os.environ["TMPDIR"]).iterdir()]}


def footprint(judge: int) -> dict[str, float]:
    """Measures an idle judge together with all the processes beneath it."""
    time.sleep(0.5)  # Lets the last sandboxes be removed.
    folders = [Path(f"/proc/{one}") for one in [judge, *descendants(judge)]]
    pages = [int((folder / "statm").read_text().split()[1]) for folder in folders]
    mib = os.sysconf("SC_PAGESIZE") / 2**20
    return {"MiB in the judge": pages[0] * mib,
            "MiB in its helpers": sum(pages[1:]) * mib,
            "processes": len(folders),
            "descriptors": sum(len(os.listdir(folder / "fd")) for folder in folders),
            "mounts": sum(len((folder / "mounts").read_text().splitlines())
                          for folder, size in zip(folders, pages) if size > 0),
            "cgroups": len(cgroups_of_judges()),
            "temporary files": len(temporary_files())}


def count_growing(footprints: list[dict[str, float]]) -> int:
    """Prints the footprint early and late, and returns the number of figures that grew."""
    growing = 0
    for name in footprints[0]:
        # A figure varies with what ran last, but a leak raises even its lowest value.
        early = max(one[name] for one in footprints[:3])
        late = min(one[name] for one in footprints[-3:])
        row(f"  {name}, early and late", f"{early:.0f}", f"{late:.0f}")
        growing += late > early * 1.1 + 2
    return growing


def traces() -> dict[str, set[str]]:
    """Returns a snapshot of everything that a judge could leave behind, grouped by kind."""
    return {"processes": set(map(str, descendants(os.getpid()))),
            "mounts": set(Path("/proc/self/mounts").read_text().splitlines()),
            "cgroups": cgroups_of_judges(),
            "temporary files": temporary_files()}


def soak(bench: Bench) -> None:
    """10,000 runs that mix every verdict in C, Python and Java. Fails on any fault."""
    # A process that outlives the judge then becomes a child of this one, where it is found.
    ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    os.environ["TMPDIR"] = str(bench.folder / "temporary")
    os.mkdir(os.environ["TMPDIR"])
    chance = random.Random(1)
    tally: dict[str, Counter[str]] = {}
    footprints = []
    before = traces()
    start = time.perf_counter()
    with Batch(bench) as batch:
        # Fill the judge's list of recent compilations, whose growth would look like a leak.
        list(batch.grade(map(cheap_job, range(1, 3000, 10)), 300))
        wrong = count_wrong_verdicts(batch, first_trials(chance), tally)
        for stage in range(STAGES):
            trials = list(random_trials(chance, (bench.size or 10_000) // STAGES))
            with busy_host() if stage in BUSY_STAGES else contextlib.nullcontext():
                wrong += count_wrong_verdicts(batch, trials, tally)
            footprints.append(footprint(batch.process.pid))
            row(f"  stage {stage + 1} of {STAGES}", duration(time.perf_counter() - start))

    runs = sum(counts.total() - counts["SKIP"] - counts["CE"] for counts in tally.values())
    row(f"{runs} runs, a fifth of them on a busy host", duration(time.perf_counter() - start))
    for language, counts in sorted(tally.items()):
        print(f"  {language}: " + ", ".join(f"{n} {name}" for name, n in counts.most_common()))
    faults = {"wrong verdicts": wrong, "leaks": count_growing(footprints)}
    faults |= {f"{kind} left": len(after - before[kind]) for kind, after in traces().items()}
    for kind, count in faults.items():
        row(f"  {kind}", str(count))
    if any(faults.values()):
        raise SystemExit("the soak test failed")
