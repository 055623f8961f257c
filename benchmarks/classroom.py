"""A benchmark of grading a whole class."""

import csv
import shutil
import subprocess
import time

from bench import CXX, ROOT, Bench, resident_peak_mib, row, speed_up

# Most students include this header, which is also the slowest to compile.
PREAMBLE = "#include <bits/stdc++.h>\n"
SOLUTIONS = ROOT / "reference/castle"


def write_class(bench: Bench, name: str, size: int) -> None:
    """Writes `size` submissions, of which four in five are correct and the rest subtly wrong.

    Each has a unique string constant, so no two compile to the same program.
    """
    for number in range(size):
        model = "grows_largest_room.cpp" if number % 5 == 4 else "solution.cpp"
        own = f'\nextern const char author[];\nconst char author[] = "{name} {number}";\n'
        source = PREAMBLE + (SOLUTIONS / model).read_text() + own
        bench.write(f"{name}/student {number}.cpp", source)


def grade_class(bench: Bench, name: str, size: int) -> tuple[float, float]:
    """Returns the elapsed seconds and Arbitro's own peak memory in MiB, excluding the compilers."""
    start = time.perf_counter()
    peak = 0.0
    command = bench.arbitro("gradebook", "castle", "--from", name, "--out", "grades", "-q")
    with subprocess.Popen(command, cwd=bench.folder, stdout=subprocess.DEVNULL) as grader:
        while grader.poll() is None:
            peak = max(peak, resident_peak_mib(grader.pid))
            time.sleep(0.02)
    elapsed = time.perf_counter() - start
    if grader.returncode != 0:
        raise SystemExit(f"{command} exited with {grader.returncode}")
    with open(bench.folder / "grades/grades.csv", encoding="utf-8-sig") as grades:
        full = sum(line["total"] == "100" for line in csv.DictReader(grades))
    if full != size - size // 5:
        raise SystemExit(f"{full} of {size} students got full marks")
    return elapsed, peak


def gradebook(bench: Bench) -> None:
    """500 students with distinct C++ sources on castle, from an empty cache and again."""
    shutil.rmtree(bench.folder / "cache", ignore_errors=True)
    write_class(bench, "large", 500)
    first, _ = grade_class(bench, "large", 500)
    plain = bench.run([*CXX, "-o", "plain", "large/student 0.cpp"]).wall
    speed_up("gradebook, 500 students", first, "g++ alone, in turn", 500 * plain)
    again, _ = grade_class(bench, "large", 500)
    speed_up("the same again", again, "the first run", first)


def classes(bench: Bench) -> None:
    """The gradebook's own memory for 500 students and for 50, with distinct C sources."""
    source = (SOLUTIONS / "union_find.c").read_text()
    peaks = {}
    for size in (5, 50, 500):  # The run with 5 students only generates and caches the tests.
        for number in range(size):
            own = f'\nconst char author[] = "{number} of {size}";\n'
            bench.write(f"c{size}/student {number}.c",
                        ("int main(void) { return 0; }" if number % 5 == 4 else source) + own)
        peaks[size] = grade_class(bench, f"c{size}", size)[1]
    row("gradebook's memory, 500 students", f"{peaks[500]:.0f} MiB",
        f"50 students {peaks[50]:.0f} MiB", f"{peaks[500] / peaks[50]:.2f}x")
