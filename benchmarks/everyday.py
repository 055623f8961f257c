"""Benchmarks of the programs that most people submit: Python, Java, and C++ with any headers."""

import csv
import itertools
import shutil
from collections.abc import Callable
from pathlib import Path

from bench import ARBITRO, CXX, Bench, Command, share
from classroom import write_class
from grading import TYPICAL, sums

PYTHON = """import collections
import heapq
import itertools
import math
import re
import sys

print(sum(map(int, sys.stdin.readline().split())))
"""

JAVA = """import java.util.*;

public class Main {
  public static void main(String[] arguments) {
    Scanner in = new Scanner(System.in);
    List<Long> numbers = new ArrayList<>();
    while (in.hasNextLong()) numbers.add(in.nextLong());
    long sum = 0;
    for (long number : numbers) sum += number;
    System.out.println(sum);
  }
}
"""

ORDINARY = """#include <iostream>
#include <vector>
#include <algorithm>
#include <map>
#include <string>
using namespace std;
int main() {
  map<string, int> counts;
  for (string word; cin >> word;) ++counts[word];
  vector<int> often;
  for (auto& [word, count] : counts) often.push_back(count);
  sort(often.begin(), often.end());
  cout << often.back() << '\\n';
}
"""

# These flags make javac start sooner than its own defaults do.
JAVAC = ["javac", "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData",
         "-J-Xmx1g", "-J-Xss64m", "-encoding", "UTF-8", "-proc:none", "-d", "."]


def one_more_test(bench: Bench, work: str, source: Path, command: str, count: int) -> None:
    """Compares the cost of each test after the first with a shell loop that runs `command`."""
    one, many = (bench.problem(f"sums{tests}", sums(tests)) for tests in (1, count + 1))
    loop = (f"for i in $(seq {count}); do t={many}/testcases/$i; "
            f"{command} <$t.in >out && cmp -s out $t.ans || exit; done")
    times = bench.medians({
        "one": bench.wall_of(bench.arbitro("grade", one, source, "-j", "1")),
        "many": bench.wall_of(bench.arbitro("grade", many, source, "-j", "1")),
        "loop": bench.wall_of(["sh", "-c", loop])})
    share(work, (times["many"] - times["one"]) / count, "shell loop with cmp",
          times["loop"] / count)


def whole_grade(bench: Bench, work: str, name: str, text: str, test: tuple[str, str],
                compiler: Command) -> None:
    """Compares a grade of a source that was never seen, on one test, with the compiler alone."""
    problem = bench.problem(f"for-{Path(name).stem}", [test])
    edition = itertools.count()

    def grade_new_source() -> float:
        source = bench.write(name, f"{text}class Edition{next(edition)} {{}};\n")
        return bench.run(bench.arbitro("grade", problem, source)).wall

    # Arbitro prepares its fast path on the second source, which is in the discarded round.
    grade_new_source()
    times = bench.medians({"ours": grade_new_source, "peer": bench.wall_of([*compiler, name])},
                          times=2)
    share(work, times["ours"], str(compiler[0]), times["peer"])


def python(bench: Bench) -> None:
    """One more test of a Python program that imports a few standard modules."""
    # The loop gets the real interpreter, as Arbitro does, and not a version manager's shim.
    bench.run(["python3", "-c", "import sys; print(sys.executable)"])
    one_more_test(bench, "one more Python test", bench.write("sum.py", PYTHON),
                  f"'{bench.printed().strip()}' sum.py", bench.size or 200)


def java(bench: Bench) -> None:
    """One more test of a Java program that uses Scanner."""
    source = bench.write("Main.java", JAVA)
    bench.run([*JAVAC, source])
    one_more_test(bench, "one more Java test", source, "java -cp . Main", bench.size or 30)


def headers(bench: Bench) -> None:
    """A whole grade of new C++ that includes five ordinary headers."""
    whole_grade(bench, "grade of new C++ with ordinary headers", "ordinary.cpp", ORDINARY,
                ("a b a\n", "2\n"), CXX)


def pragma(bench: Bench) -> None:
    """A whole grade of new C++ with a #pragma before <bits/stdc++.h>."""
    whole_grade(bench, "grade of new C++ with a #pragma first", "pragma.cpp",
                '#pragma GCC optimize("O3,unroll-loops")\n' + TYPICAL, ("1 0\n", "0\n"), CXX)


def javac(bench: Bench) -> None:
    """A whole grade of new Java."""
    whole_grade(bench, "grade of new Java", "Main.java", JAVA, ("1 2\n", "3\n"), JAVAC)


def release(bench: Bench) -> None:
    """500 distinct C++ sources on castle from an empty cache, against the program of --old."""
    if bench.old is None:
        raise SystemExit("release needs --old PROGRAM")
    size = bench.size or 500
    # The programs take turns on five parts of the class. Each has a cache of its own.
    parts = [len(range(part, size, 5)) for part in range(min(size, 5))]
    for part, count in enumerate(parts):
        write_class(bench, f"part{part}", count)

    def grader(program: Path, name: str) -> Callable[[int], float]:
        def grade(part: int) -> float:
            shutil.rmtree(bench.folder / "marks", ignore_errors=True)
            cost = bench.run(["env", f"ARBITRO_CACHE={bench.folder / name}", program, "gradebook",
                              "castle", "--from", f"part{part}", "--out", "marks", "-q",
                              *bench.options])
            with open(bench.folder / "marks/grades.csv", encoding="utf-8-sig") as grades:
                full = sum(line["total"] == "100" for line in csv.DictReader(grades))
            if full != parts[part] - parts[part] // 5:
                raise SystemExit(f"{program} gave {full} of {parts[part]} students full marks")
            return cost.wall
        return grade

    ours, theirs = grader(ARBITRO, "new-cache"), grader(bench.old, "old-cache")
    times = [(ours(part), theirs(part)) for part in range(len(parts))]
    share(f"gradebook, {size} students", sum(new for new, _ in times), "the old release",
          sum(old for _, old in times))
    if later := times[1:]:
        share("  the parts after the first, with a warm cache", sum(new for new, _ in later),
              "the old release", sum(old for _, old in later))
