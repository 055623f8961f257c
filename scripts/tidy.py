"""Runs clang-tidy on every C and C++ source of a build, except those that have passed unchanged.

Usage: tidy.py BUILD_FOLDER CLANG_TIDY [OPTION...]

Most of clang-tidy's time goes on headers, so the C++ sources of one folder and one target are
linted together, as a batch. A batch that passes leaves a stamp in the user's cache. The stamp's
name is a digest of all that the result depends on: the linter, its settings, the compiler's flags,
and the contents of every file that the batch includes. With an empty cache, everything is linted.
"""

import functools
import hashlib
import json
import os
import shlex
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "arbitro-lint"
STAMP_LIFETIME = 30 * 24 * 3600

# The files of these folders are programs or plug-ins of their own, so each is linted alone.
SEPARATE_PROGRAMS = ("checkers", "examples", "generators", "reference", "tests/fuzz")


@dataclass(frozen=True)
class Batch:
    """One run of clang-tidy."""

    main_file: Path
    compiler: tuple[str, ...]
    size: int
    is_test: bool


def batches_in(build: Path) -> list[Batch]:
    """Groups the build's sources, and writes a file that includes each group. Largest first."""
    groups: dict[tuple[str, tuple[str, ...]], list[Path]] = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        source = Path(entry["file"])
        if source.is_relative_to(build):
            continue
        words = shlex.split(entry["command"])
        output = words.index("-o")
        name = source.relative_to(ROOT)
        if str(name).startswith(SEPARATE_PROGRAMS):
            group = str(name)
        else:
            group = words[output + 1].split(".dir/")[0] + "/" + str(name.parent)
        groups.setdefault((group, tuple(words[:output])), []).append(source)

    batches = []
    for (group, compiler), sources in groups.items():
        main_file = sources[0]
        if len(sources) > 1:
            # Clang's analyser looks into included sources only if the main file is named so.
            main_file = build / f"UnifiedSource-{group.replace('/', '-')}.cpp"
            main_file.write_text("".join(
                f'#include "{source.relative_to(ROOT)}"  // NOLINT(bugprone-suspicious-include)\n'
                for source in sorted(sources)))
        size = sum(source.stat().st_size for source in sources)
        batches.append(Batch(main_file, (*compiler, f"-I{ROOT}"), size, "_tests/" in group))
    return sorted(batches, key=lambda batch: -batch.size)


@functools.cache
def digest_of(file: str) -> str:
    return hashlib.sha256(Path(file).read_bytes()).hexdigest()


def stamp_of(batch: Batch, settings: str) -> Path:
    """Returns the batch's stamp, which is the same in every clone that has the same contents."""
    rule = subprocess.run([*batch.compiler, "-M", "-MT", "batch", batch.main_file],
                          check=True, stdout=subprocess.PIPE, text=True).stdout
    files = shlex.split(rule.replace("\\\n", " "))[1:]
    inputs = [settings, *batch.compiler, *(f"{file} {digest_of(file)}" for file in files)]
    return CACHE / hashlib.sha256("\n".join(inputs).replace(str(ROOT), "").encode()).hexdigest()


def lint(linter: list[str], settings: str, batch: Batch) -> str:
    """Lints a batch if need be, and returns "passed", "failed" or "unchanged"."""
    stamp = stamp_of(batch, settings)
    if stamp.exists():
        stamp.touch()
        return "unchanged"
    # The path analyser doubles a test's time, in GoogleTest's macros. Every other check still runs.
    checks = ["--checks=-clang-analyzer-*"] if batch.is_test else []
    done = subprocess.run([*linter, *checks, batch.main_file, "--", *batch.compiler[1:]], text=True,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    if done.returncode != 0:
        print(done.stdout, end="", flush=True)
        return "failed"
    stamp.touch()
    return "passed"


def main(build: Path, linter: list[str]) -> int:
    CACHE.mkdir(parents=True, exist_ok=True)
    for stamp in CACHE.iterdir():
        if time.time() - stamp.stat().st_mtime > STAMP_LIFETIME:
            stamp.unlink(missing_ok=True)
    version = subprocess.run([linter[0], "--version"], check=True, stdout=subprocess.PIPE,
                             text=True).stdout
    settings = "\n".join([version, *linter, digest_of(str(ROOT / ".clang-tidy"))])
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        results = list(pool.map(functools.partial(lint, linter, settings), batches_in(build)))
    print(f"clang-tidy: {len(results)} batches, of which {results.count('unchanged')} were "
          f"unchanged and {results.count('failed')} had findings")
    return 1 if "failed" in results or not results else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve(), sys.argv[2:]))
