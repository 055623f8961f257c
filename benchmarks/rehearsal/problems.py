"""The contest's problems, and programs for them whose verdicts are known in advance.

Problem A asks for twice a number, B for three times a number, and so on. One problem starts without
the test that catches a "sloppy" program, and gets it during the contest.
"""

from bench import Bench

LABELS = "ABCDEFGH"
CORRECTED = "b"
FILENAME = "solution.py"

# Maps each kind of program to its code, its final verdict and its weight in the random choice.
PROGRAMS = {
    "right": ("print(FACTOR * int(input()))", "AC", 300),
    "sloppy": ("print(FACTOR * abs(int(input())))", "WA", 250),
    "wrong": ("print(FACTOR + int(input()))", "WA", 230),
    "crashing": ("raise SystemExit(FACTOR)", "RTE", 130),
    "broken": ("print(FACTOR *", "CE", 86),
    "endless": ("while FACTOR: pass", "TLE", 4)}

SLUGS = LABELS.lower()


def factor_of(slug: str) -> int:
    return 2 + SLUGS.index(slug)


def add_test(bench: Bench, slug: str, name: str, number: int) -> None:
    bench.write(f"{slug}/testcases/{name}.in", f"{number}\n")
    bench.write(f"{slug}/testcases/{name}.ans", f"{factor_of(slug) * number}\n")


def write_packages(bench: Bench) -> None:
    for slug in SLUGS:
        bench.write(f"{slug}/problem.yaml", "format: 1\nlimits: {time: 1s}\nsubtasks:\n"
                    "  - {name: all, points: 100, tests: [{file: first.in}, {file: second.in}]}\n")
        add_test(bench, slug, "first", 21)
        add_test(bench, slug, "second", 7 if slug == CORRECTED else -7)


def correct_package(bench: Bench) -> None:
    add_test(bench, CORRECTED, "second", -7)


def source_of(kind: str, slug: str, mark: str) -> str:
    return f"# {mark}\n" + PROGRAMS[kind][0].replace("FACTOR", str(factor_of(slug))) + "\n"


def verdict_of(kind: str) -> str:
    return PROGRAMS[kind][1]
