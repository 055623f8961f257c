"""Makes and serves the large sites that the site's benchmarks measure."""

import os
import re
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import crowd
from bench import ROOT, Bench

SEEDS = ("castle/solution.cpp", "castle/counts_only.py", "castle/grows_largest_room.cpp",
         "board2tok/k2_only.cpp", "board2tok/corners_only.py", "board2tok/forgets_single_cell.cpp",
         "park/single_digits.cpp", "park/never_guesses.cpp")


@contextmanager
def served(bench: Bench, data: str) -> Iterator[tuple[int, int]]:
    """Starts the server, yields its process id and port, and stops the server afterwards."""
    command = bench.arbitro("serve", "contest.yaml", f"--data={data}", "--port=0", "-q",
                            "--register-limit=10000")
    # Run the server in its own session, as a service would be, so that it does not have to split
    # one share of the CPU with the load generator.
    with subprocess.Popen(command, cwd=bench.folder, stdout=subprocess.PIPE, text=True,
                          start_new_session=True) as server:
        try:
            assert server.stdout is not None
            found = re.search(r":(\d+)/", server.stdout.readline())
            if not found:
                raise SystemExit("the server did not start")
            yield server.pid, int(found[1])
        finally:
            server.terminate()
            server.communicate()


def make_site(bench: Bench, data: str, size: crowd.Size) -> None:
    """Grades a few real submissions on a new site in the folder `data`, and then clones them."""
    bench.write("contest.yaml", "format: 1\nproblems: [castle, park, board2tok]\naccess: enrolled\n"
                "registration: true\nlimits: {submissions: 100 per minute}\n")
    with served(bench, data) as (_, port):
        for words in ("user add first", "contest enrol main first", "user token first"):
            bench.run(bench.arbitro(*words.split(), f"--data={data}"))
        os.environ["ARBITRO_TOKEN"] = bench.printed().strip()
        for seed in SEEDS:
            bench.run(bench.arbitro("submit", Path(seed).parent, ROOT / "reference" / seed,
                                    f"--url=127.0.0.1:{port}"), ok=(0, 1))
    crowd.multiply(bench.folder / data / "site.db", size)
