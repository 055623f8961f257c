"""Measures how many wrong solutions `arbitro strengthen` catches again, once their tests are gone.

The arguments are tasks in CMS's Italian format, which are not a part of this project. They are only
read. docs/strengthen.md describes the method.
"""

import argparse
import json
import random
import re
import resource
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from bench import ARBITRO

MAX_TESTS = 50
MAX_FIRST_NUMBER = 200_000
MAX_SOLUTIONS = 5
MAX_SECONDS = 30
NOT_SOLUTIONS = re.compile("grader|stub|template|void|blank|soluzione|solution[._]")


@dataclass(frozen=True)
class Line:
    """One test in gen/GEN, with the number of `#ST:` lines before it."""
    subtask: int
    text: str

    def is_generated(self) -> bool:
        return not self.text.startswith("#")


class Task:
    """A copy of a task, with only the model solution, whose tests can be replaced."""

    def __init__(self, source: Path, work: Path) -> None:
        self.source = source
        self.work = work
        self.folder = work / source.name
        self.points: list[int] = []
        self.lines: list[Line] = []
        for text in map(str.strip, (source / "gen/GEN").read_text(errors="replace").splitlines()):
            if header := re.match(r"#\s*ST:\s*(\d+)", text):
                self.points.append(int(header[1]))
            elif re.match(r"#\s*COPY:", text):
                self.lines.append(Line(len(self.points), text))
            elif words := text.split("#")[0].strip():
                self.lines.append(Line(len(self.points), words))
        models = [path.resolve() for path in source.glob("sol/soluzione.*")]
        self.others = sorted(path for path in source.glob("sol/*")
                             if path.suffix in (".c", ".cpp", ".py")
                             and path.resolve() not in models
                             and not NOT_SOLUTIONS.match(path.name))

    def is_small(self) -> bool:
        numbers = [int(word) for line in self.lines for word in line.text.split()[:1]
                   if word.isdigit()]
        return len(self.lines) <= MAX_TESTS and max(numbers, default=0) <= MAX_FIRST_NUMBER

    def copy(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)
        shutil.copytree(self.source, self.folder, ignore=lambda folder, names: [
            name for name in names
            if name in ("input", "output") or not Path(folder, name).exists()])
        for path in (self.folder / "sol").iterdir():
            if path.is_file() and path.suffix != ".h" and \
                    path.stem not in ("soluzione", "solution", "grader", "stub"):
                path.unlink()
        manifest = self.folder / "task.yaml"
        manifest.write_bytes(re.sub(rb"(?m)^(n_input|public_testcases|risultati):.*$", b"",
                                    manifest.read_bytes()))

    def set_tests(self, lines: list[Line]) -> None:
        """Keeps the subtasks' numbers, which the validator gets. An empty one has no points."""
        used = {line.subtask for line in lines}
        points = {subtask: points if subtask in used else 0
                  for subtask, points in enumerate(self.points, 1)}
        if points:
            points[max(*used, 1)] += 100 - sum(points.values())
        text = []
        for subtask in range(len(self.points) + 1):
            text += [f"#ST: {points[subtask]}"] if subtask else []
            text += [line.text for line in lines if line.subtask == subtask]
        (self.folder / "gen/GEN").write_text("\n".join(text) + "\n")

    def run(self, command: str, *arguments: str | Path,
            seconds: int = MAX_SECONDS) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            ["timeout", str(seconds), ARBITRO, command, self.folder, *arguments, "-j1", "--json"],
            capture_output=True, text=True, errors="replace", check=False)

    def accepts(self, lines: list[Line]) -> bool:
        self.set_tests(lines)
        return self.run("generate").returncode == 0

    def failed_tests(self, solution: Path, seconds: int = MAX_SECONDS) -> dict[int, str] | None:
        """Returns the verdicts other than AC by test, or None if grading did not work in time."""
        done = self.run("grade", solution, "--all-tests", seconds=seconds)
        if done.returncode > 1 or (report := json.loads(done.stdout))["verdict"] == "CE":
            return None
        return {int(test["name"]): test["verdict"] for test in report["tests"]
                if test["verdict"] != "AC"}


def survey(task: Task) -> dict[str, dict[str, str]]:
    """Returns the tests that each wrong solution fails. The result is kept in the work folder."""
    record = task.work / "survey.json"
    if not record.exists():
        wrong = {}
        if task.accepts(task.lines):
            for solution in task.others[:MAX_SOLUTIONS]:
                if failed := task.failed_tests(solution):
                    wrong[solution.name] = failed
        record.write_text(json.dumps(wrong))
    result: dict[str, dict[str, str]] = json.loads(record.read_text())
    return result


def weaken(task: Task, wrong: dict[str, dict[str, str]]) -> tuple[list[str], list[Line]]:
    """Returns the solutions to let through, and the tests that are left.

    Solutions are taken in order of how few tests they fail, while two generated tests remain.
    """
    targets: list[str] = []
    kept = dict(enumerate(task.lines))
    for name in sorted(wrong, key=lambda name: len(wrong[name])):
        rest = {index: line for index, line in kept.items() if str(index) not in wrong[name]}
        if sum(line.is_generated() for line in rest.values()) >= 2:
            targets.append(name)
            kept = rest
    return targets, list(kept.values())


def refill(task: Task, kept: list[Line]) -> list[Line]:
    """Gives each emptied subtask one of the remaining tests, so that the subtask still exists."""
    added: list[Line] = []
    for subtask in sorted({line.subtask for line in task.lines} - {line.subtask for line in kept}):
        candidates = (Line(subtask, line.text) for line in kept[:4])
        added += next(([line] for line in candidates if task.accepts([line])), [])
    return kept + added


def random_tests(task: Task, kept: list[Line], count: int) -> list[Line]:
    """Returns valid tests, each a remaining line with numbers drawn from its columns' ranges."""
    rng = random.Random(1)
    generated = [line for line in kept if line.is_generated()]
    tests: list[Line] = []
    for _ in range(20 * count):
        line = rng.choice(generated)
        words = line.text.split()
        rows = [other.text.split() for other in generated if len(other.text.split()) == len(words)]
        for place, word in enumerate(words):
            if word.isdigit():
                column = [int(row[place]) for row in rows if row[place].isdigit()]
                words[place] = str(rng.randint(min(column), max(column)))
        candidate = Line(max(other.subtask for other in kept), " ".join(words))
        if task.accepts([candidate]):
            tests.append(candidate)
        if len(tests) == count:
            break
    return tests


def caught(task: Task, targets: list[str], tests: list[Line]) -> list[str]:
    if not tests:
        return []
    if not task.accepts(tests):
        raise RuntimeError(f"the new tests of {task.source} are not valid")
    return [name for name in targets if task.failed_tests(task.source / "sol" / name, 120)]


def measure(task: Task, targets: list[str], kept: list[Line], seconds: int) -> dict[str, Any]:
    kept = refill(task, kept)
    task.set_tests(kept)
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = task.run("strengthen", "--duration", f"{seconds}s", "--save-to", task.folder / "new",
                    seconds=seconds + 120)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    (task.work / "strengthen.json").write_text(done.stdout)
    result = json.loads(done.stdout) if done.returncode <= 1 else {"saved": [], "gaps": []}
    last = max(line.subtask for line in kept)
    saved = []
    for test in result["saved"]:
        number = re.search(r"\d+$", test["subtasks"][0])
        saved.append(Line(int(number[0]) + 1 if number else last,
                          f"#COPY: {Path(test['file']).relative_to(task.folder)}"))
    baseline = random_tests(task, kept, len(saved))
    return {"task": task.source.name, "targets": targets, "gaps": len(result["gaps"]),
            "tests": len(saved), "caught": caught(task, targets, saved),
            "random_tests": len(baseline), "caught_at_random": caught(task, targets, baseline),
            "cpu": round(after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, 1),
            "error": done.stderr[-300:] if done.returncode > 1 else ""}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tasks", nargs="+", type=Path)
    parser.add_argument("--work", type=Path, required=True, help="a folder for copies and results")
    parser.add_argument("--seconds", type=int, default=30, help="strengthen's time for each task")
    parser.add_argument("--survey", action="store_true", help="only find the wrong solutions")
    options = parser.parse_args()
    rows = []
    seen = set()
    for source in options.tasks:
        if not (source / "gen/GEN").is_file() or not list(source.glob("gen/valida*")):
            continue
        task = Task(source.resolve(), options.work.resolve() / source.name)
        if source.name in seen or not task.others or not task.is_small():
            continue
        seen.add(source.name)
        task.copy()
        targets, kept = weaken(task, survey(task))
        if options.survey:
            print(source.name, *targets, flush=True)
        elif targets:
            rows.append(measure(task, targets, kept, options.seconds))
            print(json.dumps(rows[-1]), flush=True)
    for key in ("targets", "caught", "caught_at_random") if rows else ():
        print(f"{key}: {sum(len(row[key]) for row in rows)} in {len(rows)} tasks")


if __name__ == "__main__":
    main()
