"""Benchmarks of the judge itself."""

import itertools
import random
import shutil

from bench import CXX, ROOT, Bench, duration, row, share, speed_up

TRIVIAL = """#include <stdio.h>
int main(void) { int a, b; if (scanf("%d %d", &a, &b) == 2) printf("%d\\n", a + b); }
"""

BUSY = """#include <stdio.h>
#include <time.h>
int main(void) {
  while (clock() < CLOCKS_PER_SEC / 50) for (volatile int i = 0; i < 20000; ++i);
  puts("0");
}
"""

TYPICAL = """#include <bits/stdc++.h>
using namespace std;
int main() {
  int n, m;
  cin >> n >> m;
  vector<vector<pair<int, int>>> edges(n + 1);
  for (int a, b, w; m-- > 0 && cin >> a >> b >> w;) edges[a].push_back({b, w});
  vector<long long> best(n + 1, LLONG_MAX);
  priority_queue<pair<long long, int>> queue;
  for (queue.push({best[0] = 0, 0}); !queue.empty();) {
    auto [distance, at] = queue.top();
    queue.pop();
    if (-distance > best[at]) continue;
    for (auto [to, w] : edges[at]) {
      if (best[at] + w < best[to]) queue.push({-(best[to] = best[at] + w), to});
    }
  }
  cout << best[0] << '\\n';
}
"""

# The alternatives to compare with. Each is the body of a shell loop that runs `./trivial` on one
# test of the problem `many`; $t is the test's path without its extension.
LOOPS = {
    "shell loop with cmp": "./trivial <$t.in >out && cmp -s out $t.ans",
    "bwrap": "bwrap --unshare-all --ro-bind trivial /trivial /trivial <$t.in >/dev/null",
    "isolate": 'box=$(isolate -b 99 --init) && cp trivial "$box/box" && '
               "isolate -b 99 -s --run ./trivial <$t.in >/dev/null && isolate -b 99 --cleanup",
}


def sums(count: int) -> list[tuple[str, str]]:
    return [(f"{number} 1\n", f"{number + 1}\n") for number in range(count)]


def overhead(bench: Bench) -> None:
    """The cost of each extra test, against other ways of running it."""
    source = bench.write("trivial.c", TRIVIAL)
    bench.run(["gcc", "-O2", "-static", "-o", "trivial", source])
    commands = {
        name: bench.arbitro("grade", bench.problem(name, sums(count)), source, "-j", "1")
        for name, count in (("one", 1), ("many", 1001))}
    for name, body in LOOPS.items():
        if name != "isolate" or shutil.which(name):
            commands[name] = ["sh", "-c", "for i in $(seq 1000); do t=many/testcases/$i; "
                              f"{body} || exit; done"]
    times = bench.medians({name: bench.wall_of(command) for name, command in commands.items()})
    ours = (times.pop("many") - times.pop("one")) / 1000
    for name, theirs in times.items():
        share("each extra test of grade -j 1", ours, name, theirs / 1000)


# Measures how much faster grading is with two parallel jobs than with one.
def parallel(bench: Bench) -> None:
    """Two jobs against one."""
    problem = bench.problem("busy", [(f"{number}\n", "0\n") for number in range(200)])
    source = bench.write("busy.c", BUSY)
    times = bench.medians({
        jobs: bench.wall_of(bench.arbitro("grade", problem, source, "-j", jobs)) for jobs in "12"})
    speed_up("200 tests of 20 ms with -j 2", times["2"], "-j 1", times["1"])


def compiling(bench: Bench) -> None:
    """A whole grade of a source that was never seen, on one test, against the compiler alone."""
    problem = bench.problem("graph", [("1 0\n", "0\n")])
    edition = itertools.count()

    def grade_new_source() -> float:
        source = bench.write("typical.cpp", f"{TYPICAL}int edition = {next(edition)};\n")
        return bench.run(bench.arbitro("grade", problem, source)).wall

    times = bench.medians({"ours": grade_new_source,
                           "g++": bench.wall_of([*CXX, "-o", "typical", "typical.cpp"])}, times=2)
    share("compiling a <bits/stdc++.h> submission", times["ours"], "g++", times["g++"])


# Times generating each bundled problem's tests from an empty cache, with one run each.
def generating(bench: Bench) -> None:
    """Each bundled problem's tests from an empty cache, once."""
    for problem in ("castle", "park", "board2tok"):
        bench.run(bench.arbitro("cache", "clear"))
        cost = bench.run(bench.arbitro("generate", problem))
        row(f"generate {problem} from an empty cache", duration(cost.wall))


# Times `arbitro verify` on the bundled problems when nothing has changed since the last run.
def verifying(bench: Bench) -> None:
    """The bundled problems, with nothing changed."""
    command = bench.arbitro("verify", "castle", "park", "board2tok")
    times = bench.medians({"ours": bench.wall_of(command)}, times=3)
    row("verify of all three problems, unchanged", duration(times["ours"]))


# Times the `tokens` checker on a 100 MB output, first with the same whitespace as the answer and
# then with different whitespace.
def comparing(bench: Bench) -> None:
    """`tokens` on 100 MB, laid out like the answer and unlike it."""
    numbers = random.Random(1)
    block = "".join(f"{numbers.randrange(10**9):09}\n" for _ in range(100_000))
    problem = bench.problem("large", [("\n", "\n")], "limits: {output: 256MiB}")
    answer = bench.write("large.ans", block * 100)
    for layout, text in (("same", block), ("other", block.replace("\n", " "))):
        output = bench.write("large.out", text * 100)
        command = bench.arbitro("check", problem, "large/testcases/0.in", output, answer)
        times = bench.medians({"ours": bench.wall_of(command),
                               "wc": bench.wall_of(["wc", "-w", output, answer])})
        share(f"tokens on 100 MB, {layout} spacing", times["ours"], "wc -w", times["wc"])
        row("  peak memory", f"{bench.peak_mib(command):.1f} MiB")


# Measures how grading time grows from 1,000 tests to 10,000.
def scaling(bench: Bench) -> None:
    """Ten times the tests."""
    source = bench.write("trivial.c", TRIVIAL)
    commands = {name: bench.arbitro("grade", bench.problem(name, sums(int(name))), source, "--json")
                for name in ("1000", "10000")}
    times = bench.medians({name: bench.wall_of(command) for name, command in commands.items()})
    share("10,000 tests", times["10000"], "1,000 tests", times["1000"])
    row("  peak memory", f"{bench.peak_mib(commands['10000']):.1f} MiB")


def tiling(bench: Bench) -> None:
    """The CPU time of board2tok's programs on the largest board."""
    libraries = [f"-I{ROOT / folder}" for folder in
                 ("generators/lib", "checkers/lib", "generators/board2tok")]
    bench.run([*CXX, "-o", "tiler", ROOT / "reference/board2tok/solution.cpp"])
    bench.run([*CXX, *libraries, "-o", "checker", ROOT / "checkers/board2tok/checker.cpp"])
    bench.write("input.txt", "10 300 700\n")
    times = bench.medians({
        "model solution": lambda: bench.run(["./tiler"]).cpu,
        "checker": lambda: bench.run(["./checker", "input.txt", "output.txt", "output.txt"]).cpu,
    }, times=10)
    for name, cpu in times.items():
        row(f"board2tok at k = 10, CPU of the {name}", duration(cpu))
