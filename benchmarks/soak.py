"""A soak test: one judge process grades 10,000 runs that cover every verdict.

The test fails on a wrong verdict, a memory or descriptor leak, or anything left behind.
"""

import json
import os
import random
import subprocess
import time
from collections import Counter
from pathlib import Path

from bench import Bench, duration, row

RUNS = 10_000

SUBMISSION = """#include <stdio.h>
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
  if (!strcmp(deed, "litter")) fputs(deed, fopen("litter", "w"));
  if (!strcmp(deed, "daemon") && fork() == 0) sleep(60);
  puts(deed);
}
"""

CHECKER = """#include <stdio.h>
int main(int count, char** files) {
  int first = fgetc(fopen(files[2], "r"));
  if (first == 'p') fputs("points 0.5", stderr);
  return first == 'p' ? 7 : first == 'w';
}
"""

# Maps each action of the submission to its expected verdict and its weight in the random choice.
DEEDS = {"right": ("AC", 200), "litter": ("AC", 100), "daemon": ("AC", 50), "wrong": ("WA", 150),
         "partial": ("PA", 100), "abort": ("RTE", 100), "exit": ("RTE", 50), "spin": ("TLE", 48),
         "sleep": ("TLE", 2), "hoard": ("MLE", 100), "flood": ("OLE", 100)}


def traces(cache: Path) -> dict[str, set[str]]:
    """Returns a snapshot of everything that a judge could leave behind, grouped by kind."""
    processes = set()
    for name in Path("/proc").glob("[0-9]*/cmdline"):
        try:
            if name.read_bytes().split(b"\0")[0].endswith((b"/arbitro-sandbox", b"./program")):
                processes.add(name.parent.name)
        except OSError:
            pass
    return {"processes": processes,
            "mounts": set(Path("/proc/self/mounts").read_text().splitlines()),
            "cgroups": {path for path, _, _ in os.walk("/sys/fs/cgroup") if "arbitro" in path},
            "temporary files": {str(path) for path in cache.glob("*/scratch/*")}}


def footprint(judge: int) -> tuple[float, int]:
    """Returns the resident MiB and the open descriptors of the judge and its children together."""
    ids = [str(judge)]
    for children in Path(f"/proc/{judge}/task").glob("*/children"):
        ids += children.read_text().split()
    pages = sum(int(Path(f"/proc/{one}/statm").read_text().split()[1]) for one in ids)
    return (pages * os.sysconf("SC_PAGESIZE") / 2**20,
            sum(len(os.listdir(f"/proc/{one}/fd")) for one in ids))


def grade_and_watch(bench: Bench, problem: str) -> list[tuple[float, int]]:
    command = bench.arbitro("grade", problem, bench.write("deeds.c", SUBMISSION), "-j2", "--json")
    samples = []
    with open(bench.folder / "stdout", "wb") as out:
        judge = subprocess.Popen(command, stdout=out, cwd=bench.folder)
    while judge.poll() is None:
        try:
            samples.append(footprint(judge.pid))
        except OSError:
            pass
        time.sleep(0.1)
    return samples


def soak(bench: Bench) -> None:
    """10,000 runs that mix every verdict, on two workers. Fails on any fault."""
    deeds = random.Random(1).choices(list(DEEDS), [odds for _, odds in DEEDS.values()], k=RUNS)
    problem = bench.problem("soak", [(deed + "\n", "\n") for deed in deeds],
                            "limits: {time: 200ms, memory: 16, output: 1}\nchecker: checker.c")
    bench.write("soak/checkers/checker.c", CHECKER)
    cache = Path(os.environ["ARBITRO_CACHE"])
    before = traces(cache)
    start = time.perf_counter()
    samples = grade_and_watch(bench, problem)
    report = json.loads(bench.printed())
    verdicts = [test["verdict"] for test in report["tests"]]
    row(f"{len(verdicts)} runs, {', '.join(report['sandbox'].values())}",
        duration(time.perf_counter() - start))
    print("  " + ", ".join(f"{n} {name}" for name, n in Counter(verdicts).most_common()))

    faults = {"wrong verdicts": sum(DEEDS[deed][0] != verdict
                                    for deed, verdict in zip(deeds, verdicts, strict=True))}
    faults |= {f"{kind} left": len(after - before[kind]) for kind, after in traces(cache).items()}
    # Ignore the first and last tenth of the samples, when the judge is reading the tests and
    # writing the report.
    tenth = len(samples) // 10
    early, late = samples[tenth:3 * tenth], samples[7 * tenth:9 * tenth]
    memory = [max(size for size, _ in part) for part in (early, late)]
    descriptors = [max(count for _, count in part) for part in (early, late)]
    row("  memory, early and late", f"{memory[0]:.1f} MiB", f"{memory[1]:.1f} MiB")
    row("  descriptors, early and late", str(descriptors[0]), str(descriptors[1]))
    # Allow some growth: the report takes a few hundred bytes for each test, and runs in progress
    # hold descriptors.
    faults["leaks"] = (memory[1] > memory[0] + 5) + (descriptors[1] > descriptors[0] + 30)
    for kind, count in faults.items():
        row(f"  {kind}", str(count))
    if any(faults.values()):
        raise SystemExit("the soak test failed")
