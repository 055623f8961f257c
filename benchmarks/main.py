"""Times Arbitro and its peers in turns, and prints medians and ratios."""

import argparse
import os
import tempfile
from pathlib import Path

import administering
import batches
import classroom
import everyday
import grading
import libraries
import parks
import queueing
import serving
import similar
import soak
from bench import Bench
from rehearsal.main import rehearsal

# Each function's docstring is its one-line description in --help.
BENCHMARKS = {function.__name__: function for function in (
    grading.overhead, grading.parallel, grading.compiling, grading.generating, grading.verifying,
    grading.comparing, grading.scaling, grading.tiling, parks.solving, parks.process,
    everyday.python, everyday.java, everyday.headers, everyday.pragma, everyday.javac,
    everyday.release,
    libraries.libraries,
    classroom.gradebook, classroom.classes, queueing.queue, serving.serving,
    batches.bulk, batches.flatness,
    administering.administering, similar.similar, soak.soak,
    rehearsal)}
LONG = ("gradebook", "classes", "queue", "serving", "administering", "similar", "soak",
        "release", "bulk", "flatness", "rehearsal")


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="benchmarks/run", description=__doc__, formatter_class=argparse.RawTextHelpFormatter,
        epilog="\n".join(f"{name:<13} {one.__doc__}" for name, one in BENCHMARKS.items()))
    parser.add_argument("names", nargs="*", metavar="NAME",
                        help=f"by default, all but {', '.join(LONG)}")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--size", type=int, metavar="N",
                        help="how many tests, sources, jobs or runs, where that can vary")
    parser.add_argument("--old", type=Path, metavar="PROGRAM",
                        help="for release, the arbitro program of an earlier release")
    parser.add_argument("--puzzles", type=Path, action="append", default=[], metavar="FILE",
                        help="parks, with blank lines between them, in place of the project's own")
    parser.add_argument("--isolation")
    parser.add_argument("--accounting")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(BENCHMARKS):
        parser.error(f"no benchmark is named {', '.join(unknown)}")
    options = [f"--{name}={value}" for name in ("isolation", "accounting")
               if (value := getattr(arguments, name))]

    with tempfile.TemporaryDirectory(prefix="arbitro-bench-") as folder:
        os.environ["ARBITRO_CACHE"] = f"{folder}/cache"
        bench = Bench(Path(folder), arguments.rounds, options,
                      [path.resolve() for path in arguments.puzzles], arguments.size,
                      arguments.old and arguments.old.resolve())
        for name in arguments.names or [name for name in BENCHMARKS if name not in LONG]:
            BENCHMARKS[name](bench)


if __name__ == "__main__":
    main()
